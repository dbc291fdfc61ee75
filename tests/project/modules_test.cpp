#include "engine/sys/files.hpp"
#include "engine/sys/text.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

/// A module may include what its arrows name, and whatever those may include.
const std::map<std::string, Names> arrows{
    {"engine/core", {}},
    {"engine/math", {}},
    {"engine/sys", {}},
    {"engine/gl", {"engine/core", "engine/math", "engine/sys"}},
    {"engine/al", {"engine/core", "engine/sys"}},
    {"engine/ui", {"engine/core", "engine/gl"}},
    {"engine/terminal", {"engine/core", "engine/sys"}},
    {"engine/window", {"engine/core", "engine/sys"}},
    {"rules", {}},
    {"notation", {"rules", "engine/sys"}},
    {"replay", {"rules"}},
    {"profile", {"notation", "replay", "engine/core", "engine/sys"}},
    {"import", {"replay", "engine/sys"}},
    {"bot", {"notation", "replay", "engine/sys"}},
    {"coach", {"bot"}},
    {"net", {"replay", "engine/core", "engine/sys"}},
    {"room", {"bot", "net"}},
    {"session", {"import", "profile", "room"}},
    {"view", {"notation", "engine/al", "engine/ui"}},
    {"learn", {"coach", "session"}},
    {"screens", {"learn", "view"}},
    {"console", {"learn", "engine/terminal"}},
};

Names reachableFrom(const std::string& module) {
    Names reached{module};
    for (const std::string& target : arrows.at(module)) {
        reached.merge(reachableFrom(target));
    }
    return reached;
}

/// What follows `#include ` on each such line, as "<array>" or "\"rules/game.hpp\"".
std::vector<std::string> includesOf(const fs::path& file) {
    constexpr std::string_view directive = "#include ";
    const std::string text = engine::readFile(file, 1);
    std::vector<std::string> includes;
    for (const std::string_view line : engine::split(text, '\n')) {
        if (line.starts_with(directive)) {
            includes.emplace_back(line.substr(directive.size()));
        }
    }
    return includes;
}

fs::path folderOf(const std::string& module) {
    return fs::path(SOURCE_FOLDER) / (module.starts_with("engine/") ? "" : "src") / module;
}

std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::ranges::copy_if(fs::recursive_directory_iterator(folder), std::back_inserter(files),
                         [](const fs::directory_entry& entry) { return entry.is_regular_file(); });
    return files;
}

/// "rules" for "rules/game/game.hpp", and "engine/gl" for "engine/gl/canvas.hpp".
std::string moduleOf(const std::string& header) {
    const std::size_t nameStart = header.starts_with("engine/") ? header.find('/') + 1 : 0;
    return header.substr(0, header.find('/', nameStart));
}

} // namespace

TEST_CASE("every folder of code is a module with arrows") {
    for (const std::string prefix : {"engine/", ""}) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folderOf(prefix))) {
            CAPTURE(entry.path());
            CHECK((!entry.is_directory() || entry.path().filename() == "examples" ||
                   arrows.contains(prefix + entry.path().filename().string())));
        }
    }
}

TEST_CASE("modules include only what their arrows allow") {
    for (const auto& module : arrows) {
        const Names allowed = reachableFrom(module.first);
        for (const fs::path& file : filesIn(folderOf(module.first))) {
            for (const std::string& include : includesOf(file)) {
                CAPTURE(file, include);
                const bool isOurs = include.ends_with(".hpp\"");
                CHECK((!isOurs || allowed.contains(moduleOf(include.substr(1)))));
            }
        }
    }
}

TEST_CASE("the rules use only the standard library, and none of its clocks or generators") {
    for (const fs::path& file : filesIn(folderOf("rules"))) {
        for (const std::string& include : includesOf(file)) {
            CAPTURE(file);
            CHECK_THAT(include, Matches(R"("rules/.*"|<(?!chrono|ctime|random)[a-z_]+>)"));
        }
    }
}

TEST_CASE("no header that the game takes from the engine brings OpenGL, OpenAL or X with it") {
    std::vector<fs::path> waiting = filesIn(folderOf(""));
    Names followed;
    while (!waiting.empty()) {
        const fs::path file = waiting.back();
        waiting.pop_back();
        for (const std::string& include : includesOf(file)) {
            CAPTURE(file);
            CHECK_THAT(include, !Matches("<(GL|AL|X11|epoxy)/.*"));
            if (include.starts_with("\"engine/") && followed.insert(include).second) {
                waiting.push_back(fs::path(SOURCE_FOLDER) / include.substr(1, include.size() - 2));
            }
        }
    }
    CHECK(followed.contains("\"engine/gl/gl_helper.hpp\""));
}

TEST_CASE("the game and the examples take from the engine only its public headers, and two more") {
    const std::string listed = engine::readFile(SOURCE_FOLDER "/engine/public-headers.txt", 1) +
                               "terminal/terminal.hpp\nsys/addresses.hpp\n";
    for (const char* const folder : {SOURCE_FOLDER "/src", SOURCE_FOLDER "/engine/examples"}) {
        for (const fs::path& file : filesIn(folder)) {
            for (const std::string& include : includesOf(file)) {
                constexpr std::string_view start = "\"engine/";
                CAPTURE(file, include);
                CHECK((!include.starts_with(start) ||
                       listed.find(include.substr(start.size(), include.size() - start.size() -
                                                                    1)) != std::string::npos));
            }
        }
    }
}
