#include "tests/editor/window/running_editor.h"

#include <QDataStream>
#include <QFile>
#include <QTest>

#include "app/editor/widgets/qt_text.h"
#include "tests/editor/waiting.h"

namespace b2scene::test {

RunningEditor::RunningEditor(const ScratchFolder& folder, const QString& scene, double displayScale) : folder_(folder) {
    const QString size = QString("%1x%2x24").arg(1280 * displayScale).arg(720 * displayScale);
    server_.start("Xvfb",
                  {"-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", editor::pathToQt(folder.path())});
    if (!server_.waitForReadyRead()) throw std::runtime_error("Xvfb does not start");
    display_ = ":" + server_.readAll().trimmed();

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DISPLAY", display_);
    environment.insert("QT_SCALE_FACTOR", QString::number(displayScale));
    environment.insert("XDG_CONFIG_HOME", editor::pathToQt(folder / "settings"));
    environment.insert("XDG_DATA_HOME", editor::pathToQt(folder / "data"));
    editor_.setProcessEnvironment(environment);
    editor_.start(B2SCENE_EDITOR, {scene});
}

RunningEditor::~RunningEditor() {
    for (QProcess* process : {&editor_, &server_}) {
        process->terminate();
        process->waitForFinished();
    }
}

void RunningEditor::killAndRestart() {
    editor_.kill();
    editor_.waitForFinished();
    editor_.start();
}

void RunningEditor::xdotool(const QString& arguments) const {
    if (QProcess::execute("env", QStringList{"DISPLAY=" + display_, "xdotool"} + arguments.split(' ')) != 0)
        throw std::runtime_error("xdotool failed");
}

QImage RunningEditor::screen() const {
    // An XWD file: a header of big-endian words, a colour map, and the pixels to its end.
    const std::string file = folder_.read("Xvfb_screen0");
    const auto word = [&file](std::size_t index) { return qFromBigEndian<int>(file.data() + index * 4); };
    const int width = word(4);
    const int height = word(5);
    const int stride = word(12);
    return QImage(reinterpret_cast<const uchar*>(file.data() + file.size()) - std::ptrdiff_t{stride} * height, width,
                  height, stride, QImage::Format_RGB32)
        .copy();
}

QPoint RunningEditor::find(QRgb color) const {
    QRect found;
    waitUntil([&] {
        const QImage image = screen();
        for (int y = 0; y < image.height(); ++y) {
            const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
            for (int x = 0; x < image.width(); ++x) {
                if ((line[x] & RGB_MASK) == (color & RGB_MASK)) found |= QRect(x, y, 1, 1);
            }
        }
        return !found.isEmpty();
    });
    return found.center();
}

void RunningEditor::waitUntil(const std::function<bool()>& condition) {
    if (!becomes(condition)) throw std::runtime_error("the editor did not get there");
}

}  // namespace b2scene::test
