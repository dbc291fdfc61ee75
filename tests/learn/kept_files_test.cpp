// Every kind of file that a player keeps meets the same troubles with the disk here.

#include "learn/board/study_files.hpp"
#include "learn/learner.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/openers/own_openers.hpp"
#include "profile/config_document.hpp"
#include "profile/custom/game_files.hpp"
#include "rules/spec/custom_game.hpp"
#include "session/current_game.hpp"
#include "support/catch.hpp"
#include "support/full_disk.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

#include <fmt/ranges.h>

#include <functional>
#include <memory>

namespace {

namespace fs = std::filesystem;

/// One run of a game program.
struct Run {
    explicit Run(const profile::Home& home) : profile(home) {}

    void loseAGame() {
        current.start(replay::Recorder({}), 0, session::noCountdowns);
        current.session().tap(rules::Action::HardDrop, 250);
        current.session().resign();
        current.leave();
    }

    profile::Profile profile;
    learn::Learner learner{profile};
    session::CurrentGame current{profile};
};

struct KindOfFile {
    std::string name;
    /// Makes one more thing to keep. The number tells one from another.
    std::function<void(Run&, int number)> keep;
    /// Counts those things on the disk.
    std::function<std::size_t(const profile::Home&)> count;
};

profile::Contents configIn(const profile::Home& home) {
    profile::Warnings ignored;
    return profile::ConfigDocument(configFileOf(home).read().value_or(""), "").read(ignored);
}

std::size_t filesIn(const engine::Path& folder) {
    std::error_code missing;
    return std::ranges::count_if(
        fs::directory_iterator(folder, missing),
        [](const engine::Path& file) { return file.extension() != ".tmp"; });
}

std::vector<KindOfFile> kindsOfFile() {
    using profile::Home;
    using profile::Setting;
    static constexpr std::array volumes{Setting::MusicVolume, Setting::EffectsVolume};
    return {
        {"setting", [](Run& run, int number) { run.profile.set(volumes.at(number), 5); },
         [](const Home& home) {
             const profile::Settings settings = configIn(home).settings;
             return std::ranges::count_if(volumes,
                                          [&](Setting each) { return settings.value(each) == 5; });
         }},
        {"score", [](Run& run, int /*number*/) { run.loseAGame(); },
         [](const Home& home) { return configIn(home).scores.size(); }},
        {"replay", [](Run& run, int /*number*/) { run.loseAGame(); },
         [](const Home& home) { return profile::replaysIn(home.replayFolder()).size(); }},
        {"progress",
         [](Run& run, int number) {
             run.learner.change([number](learn::Progress& progress) {
                 progress.lessonsDone.insert(std::to_string(number));
             });
         },
         [](const Home& home) {
             return learn::progressIn(learn::progressFileOf(home).read(), "").lessonsDone.size();
         }},
        {"custom game",
         [](Run& run, int /*number*/) {
             rules::GameSpec spec = rules::customGameOf(rules::modernRules);
             spec.title = "Mine";
             addGame(run.profile, spec);
         },
         [](const Home& home) { return storedGames(home).games.size(); }},
        {"lesson",
         [](Run& run, int /*number*/) {
             rules::Position position;
             position.addToQueue(rules::PieceKind::O);
             learn::saveAsLesson(position, run.profile);
         },
         [](const Home& home) {
             return learn::libraryIn(home).lessons.size() - learn::builtInLessons().size();
         }},
        {"opener",
         [](Run& run, int /*number*/) {
             learn::addOpener(learn::readFumen(SOURCE_FOLDER "/tests/learn/samples/opener-1.fumen"),
                              "Mine", run.profile);
         },
         [](const Home& home) { return filesIn(home.openerFolder()); }},
        {"study",
         [](Run& run, int /*number*/) {
             const coach::Analysis empty(rules::gameOf(rules::modes::zen, 1));
             learn::StudyFile(run.profile).save({"Mine", empty});
         },
         [](const Home& home) { return filesIn(home.studyFolder()); }},
    };
}

/// A plain file in the home's place makes all of it unwritable, even for root.
class BlockedHome {
public:
    explicit BlockedHome(const engine::Path& folder) : m_folder(folder) {
        fs::rename(folder, m_aside);
        engine::writeFileAtomically(folder, "");
    }
    BlockedHome(const BlockedHome&) = delete;
    BlockedHome& operator=(const BlockedHome&) = delete;
    ~BlockedHome() {
        std::error_code showsInTest;
        fs::remove(m_folder, showsInTest);
        fs::rename(m_aside, m_folder, showsInTest);
    }

private:
    engine::Path m_folder;
    engine::Path m_aside = m_folder.string() + "-aside";
};

struct Keeping {
    Keeping() { ::setenv("XDG_RUNTIME_DIR", (folder / "runtime").c_str(), 1); }

    /// The trouble lasts as long as the result does.
    [[nodiscard]] std::shared_ptr<void> cause(std::string_view trouble) const {
        if (trouble == "full disk") {
            return std::make_shared<testing::FullDisk>();
        }
        return std::make_shared<BlockedHome>(home.configFolder);
    }

    testing::ScratchFolder folder;
    profile::Home home{folder / "home", folder / "home"};
};

} // namespace

TEST_CASE_METHOD(Keeping, "what a bad disk refuses is stored once, by itself or at the end",
                 "[slow]") {
    const KindOfFile kind = GENERATE(from_range(kindsOfFile()));
    const std::string trouble = GENERATE(as<std::string>(), "full disk", "blocked folder");
    const bool waits = GENERATE(true, false);
    CAPTURE(kind.name, trouble, waits);
    {
        Run run(home);
        std::vector<std::string> messages;
        {
            const std::shared_ptr<void> lasting = cause(trouble);
            kind.keep(run, 0);
            run.profile.flush();
            messages = run.profile.takeMessages();
        }
        const std::string told = fmt::format("{}", fmt::join(messages, "\n"));
        CHECK_THAT(told, ContainsSubstring(home.configFolder.string()));
        CHECK_THAT(told, !ContainsSubstring("move it away"));
        CHECK(kind.count(home) == 0);
        if (waits) {
            CHECK(testing::eventually([&] { return run.profile.update(), kind.count(home) == 1; }));
        }
    }
    const Run next(home);
    CHECK(kind.count(home) == 1);
}

TEST_CASE_METHOD(Keeping, "two copies of the game keep each other's things") {
    const KindOfFile kind = GENERATE(from_range(kindsOfFile()));
    CAPTURE(kind.name);
    {
        Run one(home);
        Run other(home);
        kind.keep(one, 0);
        kind.keep(other, 1);
        one.profile.update();
        other.profile.update();
    }
    CHECK(kind.count(home) == 2);
}

TEST_CASE_METHOD(Keeping, "what still cannot be stored at the end is named") {
    const KindOfFile kind = GENERATE(from_range(kindsOfFile()));
    CAPTURE(kind.name);
    Run run(home);
    std::vector<std::string> messages;
    {
        const testing::FullDisk full;
        kind.keep(run, 0);
        run.profile.flush();
        run.profile.takeMessages();
        run.profile.close();
        messages = run.profile.takeMessages();
    }
    CHECK_THAT(fmt::format("{}", fmt::join(messages, "\n")), ContainsSubstring("lost"));
}

TEST_CASE_METHOD(Keeping, "a launch removes the drafts that a kill has left, and nothing else") {
    const std::vector<engine::Path> drafts{
        "config.xml.41.tmp",   "progress.json.41.tmp",          "games/a.xml.7.tmp",
        "lessons/a.xml.7.tmp", "openers/a.fumen.7.tmp",         "studies/a.nws.7.tmp",
        "replays/a.nwr.7.tmp", "replays/unfinished/a.nwr.7.tmp"};
    const std::vector<engine::Path> others{"notes.txt.41.tmp", "config.xml.old.tmp", "games/a.tmp"};
    for (const auto& names : {drafts, others}) {
        for (const engine::Path& name : names) {
            engine::createFolders((home.configFolder / name).parent_path());
            engine::writeFileAtomically(home.configFolder / name, "half");
        }
    }
    const engine::GrowingFile beingWritten(home.configFolder / "config.xml.42.tmp",
                                           engine::GrowingFile::Opening::New);
    const Run run(home);
    const auto exists = [this](const engine::Path& name) {
        return fs::exists(home.configFolder / name);
    };
    CHECK(std::ranges::none_of(drafts, exists));
    CHECK(std::ranges::all_of(others, exists));
    CHECK(fs::exists(beingWritten.path()));
}

TEST_CASE_METHOD(Keeping, "a text that could not be read back is never written") {
    const Run run(home);
    const profile::KeptFile config = configFileOf(home);
    const std::optional<std::string> before = config.read();
    const auto spoil = [](std::optional<std::string>& text) { text = "<ninewell>\xE9</ninewell>"; };
    CHECK_THROWS_AS(profile::LockedHome(home).change(config, spoil), engine::FileError);
    CHECK(config.read() == before);
}
