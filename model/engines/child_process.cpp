#include "model/engines/child_process.h"

#include <array>
#include <csignal>
#include <optional>

#include <uv.h>

#include "model/base/files.h"

namespace b2scene::engines {
namespace {

/// libuv's callbacks only collect, so that nothing is thrown through it.
class ChildProcess {
public:
    explicit ChildProcess(Names command) {
        constexpr std::uint64_t kTickInterval = 100;  // ms
        uv_loop_init(&loop_);
        loop_.data = this;
        uv_timer_init(&loop_, &ticker_);
        uv_timer_start(
            &ticker_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, kTickInterval, kTickInterval);

        std::array<uv_stdio_container_t, 3> streams{};
        for (std::size_t at = 0; at < pipes_.size(); ++at) {
            uv_pipe_init(&loop_, &pipes_.at(at).handle, 0);
            pipes_.at(at).handle.data = &pipes_.at(at);
            streams.at(at + 1).flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE);
            streams.at(at + 1).data.stream = pipes_.at(at).stream();
        }
        std::vector<char*> arguments(command.size() + 1);
        std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
        const uv_process_options_t options{.exit_cb = noteExit,
                                           .file = arguments.front(),
                                           .args = arguments.data(),
                                           .flags = UV_PROCESS_WINDOWS_HIDE,
                                           .stdio_count = streams.size(),
                                           .stdio = streams.data()};
        if (const int error = uv_spawn(&loop_, &process_, &options)) {
            end_ = {ProcessEnd::Cause::NotStarted, error, uv_strerror(error)};
            return;
        }
        for (Pipe& pipe : pipes_) pipe.isOpen = uv_read_start(pipe.stream(), lendBuffer, collect) == 0;
    }

    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    ~ChildProcess() {
        constexpr int kKill = 9;
        if (!end_ && uv_process_kill(&process_, kKill) == 0) {
            while (!end_) wait();
        }
        uv_walk(
            &loop_, [](uv_handle_t* handle, void* /*context*/) { uv_close(handle, nullptr); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    void wait() { uv_run(&loop_, UV_RUN_ONCE); }
    bool isOver() const { return end_ && !pipes_[0].isOpen && !pipes_[1].isOpen; }
    const std::optional<ProcessEnd>& end() const { return end_; }
    std::string& output() { return pipes_[0].text; }
    std::string& errors() { return pipes_[1].text; }

private:
    struct Pipe {
        uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&handle); }

        uv_pipe_t handle{};
        bool isOpen = false;
        std::array<char, 1 << 14> buffer{};
        std::string text;
    };

    static void noteExit(uv_process_t* process, std::int64_t status, int signal) {
        static_cast<ChildProcess*>(process->loop->data)->end_ = signal != 0
                                                                    ? ProcessEnd{ProcessEnd::Cause::Signalled, signal}
                                                                    : ProcessEnd{ProcessEnd::Cause::Exited, status};
    }

    static void lendBuffer(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* lent) {
        auto& buffer = static_cast<Pipe*>(handle->data)->buffer;
        *lent = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
    }

    static void collect(uv_stream_t* stream, ssize_t count, const uv_buf_t* filled) {
        Pipe& pipe = *static_cast<Pipe*>(stream->data);
        pipe.isOpen = count >= 0;
        if (count > 0) pipe.text.append(filled->base, static_cast<std::size_t>(count));
    }

    uv_loop_t loop_{};
    uv_timer_t ticker_{};
    uv_process_t process_{};
    std::array<Pipe, 2> pipes_;
    std::optional<ProcessEnd> end_;
};

}  // namespace

ProcessEnd runProcess(const Names& command, std::chrono::milliseconds patience,
                      const std::function<void(std::string_view)>& takeLine, const std::function<void()>& tick) {
    constexpr std::size_t kLongestErrors = 2000;  // bytes
    ChildProcess child(command);
    auto lastLine = std::chrono::steady_clock::now();
    while (!child.isOver()) {
        child.wait();
        std::string& output = child.output();
        std::size_t start = 0;
        for (std::size_t end = output.find('\n'); end != std::string::npos; end = output.find('\n', start = end + 1))
            takeLine(std::string_view(output).substr(start, end - start));
        output.erase(0, start);
        child.errors().resize(std::min(child.errors().size(), kLongestErrors));
        if (start > 0) lastLine = std::chrono::steady_clock::now();
        if (std::chrono::steady_clock::now() - lastLine > patience)
            return {ProcessEnd::Cause::Silent, 0, child.errors()};
        tick();
    }
    return {child.end()->cause, child.end()->code, child.end()->errors + child.errors()};
}

std::filesystem::path programFolder() {
    std::array<char, 4096> path{};
    std::size_t size = path.size();
    return uv_exepath(path.data(), &size) == 0 ? pathFrom({path.data(), size}).parent_path() : "";
}

TemporaryFolder::TemporaryFolder() {
    const std::string pattern = utf8Of(std::filesystem::temp_directory_path() / "b2scene-XXXXXX");
    uv_fs_t request{};
    const int error = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
    if (error == 0) path_ = pathFrom(request.path);
    uv_fs_req_cleanup(&request);
    if (error != 0) throw FileError(concat("Cannot make the folder ", quote(pattern), ": ", uv_strerror(error), "."));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace b2scene::engines
