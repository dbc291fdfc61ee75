#include "engine/sys/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <sys/resource.h>

#include <csignal>

using namespace engine;
namespace fs = std::filesystem;

TEST_CASE("reading names the file and the cause") {
    testing::ScratchFolder folder;
    CHECK_THROWS_WITH(readFile(folder / "gone", 1),
                      ContainsSubstring("gone") && ContainsSubstring("No such file"));
    CHECK_THROWS_WITH(readFile(folder.path(), 1), ContainsSubstring("Is a directory"));
    CHECK_THROWS_WITH(readFile("/dev/zero", 1), ContainsSubstring("larger than 1 MiB"));
    CHECK(readFile(folder.write("full", std::string(mebibyte, 'x')), 1).size() == mebibyte);
}

TEST_CASE("a write follows a link and keeps the permissions") {
    testing::ScratchFolder folder;
    constexpr auto ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real/file", "old"), ownerOnly);
    fs::create_symlink("real/file", folder / "link");
    writeFileAtomically(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(folder.read("real/file") == "new");
    CHECK(fs::status(folder / "real/file").permissions() == ownerOnly);
}

TEST_CASE("a write to a read-only file changes nothing") {
    testing::ScratchFolder folder;
    fs::permissions(folder.write("file", "old"), fs::perms::owner_read);
    CHECK_THROWS_WITH(writeFileAtomically(folder / "file", "new"), ContainsSubstring("read-only"));
    CHECK(folder.read("file") == "old");
}

TEST_CASE("a write that runs out of room leaves the old file and no other") {
    testing::ScratchFolder folder;
    folder.write("file", "old");
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{mebibyte, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &tight);
    CHECK_THROWS_WITH(writeFileAtomically(folder / "file", std::string(2 * mebibyte, 'x')),
                      ContainsSubstring("cannot be written"));
    ::setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(folder.read("file") == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}
