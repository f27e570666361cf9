#pragma once

#include <algorithm>
#include <cctype>
#include <iterator>
#include <set>

#include "workspace.h"

/// What the tests that came with release 2 share.
class Release2 : public Workspace {
protected:
    /// `actual` has all that `expected` has; later releases can add keys. A number with a point is met to a tolerance.
    static void expectIncludes(const nlohmann::json& actual, const nlohmann::json& expected, const std::string& place) {
        if (expected.is_object()) return expectKeys(actual, expected, place);
        if (expected.is_array()) return expectItems(actual, expected, place);
        const bool isNear = expected.is_number_float() && actual.is_number() &&
                            std::abs(actual.get<double>() - expected.get<double>()) < 2e-3;
        EXPECT_TRUE(isNear || actual == expected) << place << " is " << actual << ", not " << expected;
    }

    static void expectHolds(const nlohmann::json& actual, const char* expected) {
        expectIncludes(actual, nlohmann::json::parse(expected), "");
    }

    static nlohmann::json expectJson(const std::string& arguments, const char* expected, int status = 0) {
        nlohmann::json actual = json(arguments, status);
        expectIncludes(actual, nlohmann::json::parse(expected), arguments + ": ");
        return actual;
    }

    static void expectStatus(const std::string& arguments, int status) {
        const Outcome outcome = cli(arguments);
        EXPECT_EQ(outcome.status, status) << arguments << "\n" << outcome.err;
    }

    static void expectText(const std::string& file, const std::string& text) {
        EXPECT_NE(read(file).find(text), std::string::npos) << file << " lacks " << text;
    }

    /// Each of the words is an identifier in the file, outside its comment lines.
    static void expectNames(const std::string& file, const std::string& words) {
        std::set<std::string> identifiers;
        std::istringstream lines(read(file));
        for (std::string line; std::getline(lines >> std::ws, line);) {
            if (line[0] == '/' || line[0] == '*' || line[0] == '-') continue;
            std::replace_if(
                line.begin(), line.end(), [](unsigned char c) { return !std::isalnum(c) && c != '_'; }, ' ');
            std::istringstream found(line);
            identifiers.insert(std::istream_iterator<std::string>(found), {});
        }
        std::istringstream wanted(words);
        for (std::string word; wanted >> word;) EXPECT_EQ(identifiers.count(word), 1U) << file << " lacks " << word;
    }

private:
    static void expectKeys(const nlohmann::json& actual, const nlohmann::json& expected, const std::string& place) {
        ASSERT_TRUE(actual.is_object()) << place << " is " << actual;
        for (const auto& entry : expected.items())
            expectIncludes(actual.value(entry.key(), nlohmann::json()), entry.value(), place + "/" + entry.key());
    }

    static void expectItems(const nlohmann::json& actual, const nlohmann::json& expected, const std::string& place) {
        ASSERT_TRUE(actual.is_array() && actual.size() == expected.size()) << place << " is " << actual;
        for (std::size_t index = 0; index < expected.size(); ++index)
            expectIncludes(actual[index], expected[index], place + "/" + std::to_string(index));
    }
};
