#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// Runs each test in a fresh copy of the frozen files.
class Workspace : public testing::Test {
protected:
    void SetUp() override {
        namespace fs = std::filesystem;
        fs::current_path(SOURCE_DIR);
        fs::remove_all(WORK_DIR);
        fs::create_directory(WORK_DIR);
        for (const char* folder : {"scenes", "faults", "foreign"}) fs::copy(folder, fs::path(WORK_DIR) / folder);
        fs::current_path(WORK_DIR);
    }

    static std::string read(const std::filesystem::path& file) {
        std::ostringstream text;
        text << std::ifstream(file, std::ios::binary).rdbuf();
        return text.str();
    }

    static void write(const std::filesystem::path& file, const std::string& text) { std::ofstream(file) << text; }

    static Outcome run(const std::string& program, const std::string& arguments) {
        const int status = std::system(("'" + program + "' " + arguments + " >.out 2>.err").c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
    }

    static Outcome cli(const std::string& arguments) { return run(CLI, arguments); }

    static nlohmann::json json(const std::string& arguments, int status = 0) {
        const Outcome outcome = cli(arguments + " --json");
        EXPECT_EQ(outcome.status, status) << arguments << "\n" << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }
};
