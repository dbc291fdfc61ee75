#include "support/catch.hpp"
#include "support/process.hpp"

namespace {

/// What the scripts say on another distribution, where only CMake is installed.
std::string adviceOn(const std::string& osRelease) {
    testing::ScratchFolder folder;
    const std::string script = R"(
        set -euo pipefail
        rpm() { [[ $3 == cmake ]]; }
        pacman() { [[ $2 == cmake ]]; }
        source "$0/tools/setup.sh"
        install_packages "${test_packages[@]}")";
    const testing::Outcome outcome =
        testing::run({{"bash", "-c", script, SOURCE_FOLDER},
                      {"OS_RELEASE_FILE=" + folder.write("os-release", osRelease).string()}});
    REQUIRE(outcome.status == 0);
    return outcome.errors;
}

} // namespace

TEST_CASE("off Debian, the scripts print the command that installs what is missing") {
    const auto [osRelease, command] = GENERATE(table<std::string, std::string>(
        {{"ID=fedora", "sudo dnf install gcc-c++ ninja-build "},
         {"ID=manjaro\nID_LIKE=arch", "sudo pacman -S --needed gcc ninja "},
         {"ID=\"opensuse-tumbleweed\"", "sudo zypper install gcc-c++ ninja "}}));
    CHECK_THAT(adviceOn(osRelease), ContainsSubstring(command) && !ContainsSubstring("Debian"));
}

TEST_CASE("on a system that they do not know, the scripts list Debian's packages") {
    CHECK_THAT(adviceOn("ID=void"), ContainsSubstring("Debian packages as: g++ cmake"));
}
