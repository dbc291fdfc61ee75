#include "fuzz/targets.hpp"

#include "bot/tbp/json.hpp"
#include "bot/tbp/server.hpp"
#include "coach/analysis/pages.hpp"
#include "coach/analysis/study_format.hpp"
#include "coach/analysis/words.hpp"
#include "console/script/script.hpp"
#include "console/script/script_runner.hpp"
#include "engine/sys/text.hpp"
#include "engine/terminal/kitty_keys.hpp"
#include "import/import.hpp"
#include "learn/lessons/lesson_file.hpp"
#include "learn/openers/opener_drill.hpp"
#include "learn/openers/own_openers.hpp"
#include "learn/progress/progress.hpp"
#include "net/discovery.hpp"
#include "notation/field_text.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "notation/queue_pattern.hpp"
#include "profile/config_document.hpp"
#include "profile/custom/game_document.hpp"
#include "profile/option_text.hpp"
#include "replay/format/blocks.hpp"
#include "replay/format/log.hpp"
#include "replay/seekable_rerun.hpp"
#include "room/server.hpp"
#include "rules/spec/custom_game.hpp"
#include "session/input_source.hpp"
#include "session/rooms/room_client.hpp"
#include "session/rooms/trust.hpp"
#include "session/session.hpp"
#include "stealth/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

namespace fuzz {
namespace {

using Inputs = std::vector<std::string>;

/// Hours of game time are allowed, and would leave the fuzzer no time for anything else.
constexpr rules::Time longestGame = 120'000;

void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

Inputs filesIn(const char* folder, const char* extension) {
    Inputs files;
    for (const auto& file :
         std::filesystem::directory_iterator(engine::Path(SOURCE_FOLDER) / folder)) {
        if (file.path().extension() == extension) {
            files.push_back(engine::readFile(file, 1));
        }
    }
    return files;
}

/// As a whole config.xml, and as the value of the setting that its first byte picks.
bool acceptsSettings(std::string_view input) {
    using namespace profile;
    if (!input.empty()) {
        const auto setting =
            static_cast<Setting>(static_cast<std::uint8_t>(input[0]) % settingCount);
        if (const std::optional<Value> value = parseSetting(setting, input.substr(1)).value) {
            expect(parseSetting(setting, textOf(setting, *value)).value == value,
                   "a value changed");
            return true;
        }
    }
    std::optional<ConfigDocument> document;
    try {
        document.emplace(input, "config.xml");
    } catch (const engine::FileError&) {
        return false;
    }
    Warnings warnings;
    Contents expected = document->read(warnings);
    const Changes changes{{{Setting::MusicVolume, 35}}, {{.name = "A<&\"", .points = 9}}};
    changes.applyTo(expected);
    document->apply(changes);
    const Contents saved = ConfigDocument(document->text(), "config.xml").read(warnings);
    expect(saved.settings == expected.settings, "saving changed a setting");
    expect(saved.scores.size() == expected.scores.size(), "saving lost a score");
    return true;
}

Inputs settingsSeeds() {
    Inputs seeds = filesIn("tests/profile/samples", ".xml");
    for (const profile::SettingInfo& info : profile::settingTable()) {
        seeds.push_back(static_cast<char>(info.setting) + textOf(info.setting, info.defaultValue));
    }
    seeds.emplace_back(R"(<ninewell><!-- a --><scores><score name="B" points="1,200"/></scores>)"
                       "<sound><music>80 %</music></sound></ninewell>");
    return seeds;
}

bool acceptsGame(std::string_view input) try {
    profile::GameDocument document(input, "game.xml");
    const rules::GameSpec spec = document.read();
    document.write(spec);
    expect(profile::GameDocument(document.text(), "game.xml").read() == spec,
           "saving changed a rule");
    if (!rules::conflictInCustom(spec).empty()) {
        return false;
    }
    rules::Events events;
    rules::Game(spec).advanceTo(2000, events);
    return true;
} catch (const engine::FileError&) {
    return false;
}

Inputs gameSeeds() {
    return filesIn("tests/profile/samples/games", ".xml");
}

bool acceptsLesson(std::string_view input) try {
    const learn::Exercise lesson = learn::lessonIn(input, "lesson.xml");
    expect(!lesson.solution.empty(), "a lesson has no solution");
    return true;
} catch (const engine::FileError&) {
    return false;
}

Inputs lessonSeeds() {
    return filesIn("config/lessons/5-spins", ".xml");
}

bool acceptsProgress(std::string_view input) try {
    const learn::Progress progress = learn::progressIn(input);
    expect(learn::progressIn(textOf(progress)) == progress, "saving changed the progress");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Inputs progressSeeds() {
    return filesIn("tests/learn/samples", ".json");
}

bool acceptsKeys(std::string_view input) {
    return engine::kitty::answerIn(input).has_value() ||
           engine::kitty::reportIn(input).stroke.key != engine::Key::Unknown;
}

Inputs keySeeds() {
    return {"?31u", "1;1:3D", "97:65:97;2;65u", "6~"};
}

bool acceptsScript(std::string_view input) {
    namespace script = console::script;
    try {
        std::uint64_t waited = 0;
        script::forEachCommand(input, [&waited](const script::Command& command) {
            const auto* const wait = std::get_if<script::Wait>(&command);
            waited += wait == nullptr ? 0 : wait->span;
            const auto* const frames = std::get_if<script::Frames>(&command);
            waited += frames == nullptr ? 0 : std::uint64_t{17} * frames->count;
        });
        if (waited > longestGame) {
            return true;
        }
        console::runScript(input, [](const rules::Game& game) { notation::rowsOf(game.well()); });
    } catch (const script::Error&) {
        return false;
    }
    try {
        replay::verified(replay::decode(console::recordScript(input)));
    } catch (const script::Error&) {
        return true; // Not every script can be recorded, but what is must verify.
    }
    return true;
}

Inputs scriptSeeds() {
    return {"set handling.das 50\nnew sprint 7\npress left\nwait 300\nrelease left\ntap hold\n"
            "tap half\ntap hard // lock\nshow\n",
            "rule width 6\nnew master\npress left\nframes 40\ntap cw\nshow\nnew zen\n"
            "rule width 10\nnew zen\nposition 2 v115@vhCxOJTtBvrB\n",
            "new classic\nboard ###....##/T........\nqueue IT\ntap cw\ntap soft\nwait 2000\n",
            "new zen\nfumen v115@bhI8KeAgH\npiece T east 4,4 4,3 4,2 5,3\ntap ccw\ntap hard\n"};
}

// Checksums would stop nearly every mutation, so an input is the contents of a replay's blocks, or
// a peer's messages, with this between them.
constexpr std::string_view partMark = "\xFF\xFE\xFD";

Inputs partsOf(std::string_view input) {
    Inputs parts;
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = input.find(partMark);
        parts.emplace_back(input.substr(0, end));
        input.remove_prefix(end == std::string_view::npos ? 0 : end + partMark.size());
    }
    return parts;
}

/// The format version comes first, as a part of its own.
Inputs blocksOf(std::string_view file) {
    constexpr std::size_t mostBlocks = 14;
    Inputs blocks{std::string(file.substr(replay::signature.size(), 1))};
    file.remove_prefix(replay::preambleSize);
    while (const auto block = blocks.size() < mostBlocks ? replay::takeBlock(file) : std::nullopt) {
        blocks.emplace_back(*block);
    }
    return blocks;
}

std::string joined(const Inputs& parts) {
    return fmt::format("{}", fmt::join(parts, partMark));
}

bool acceptsReplay(std::string_view input) try {
    std::string file(input);
    if (!input.starts_with(replay::signature.substr(0, 2))) {
        const Inputs parts = partsOf(input);
        file = std::string(replay::signature) + parts.front();
        for (const std::string& block : std::span(parts).subspan(1)) {
            file += replay::blockOf(block);
        }
    }
    replay::sealAtEnd(file);
    const replay::SharedReplay replay = replay::decode(file);
    if (replay->length <= longestGame) {
        replay::verified(replay);
    }
    return true;
} catch (const replay::Error&) {
    return false;
}

Inputs replaySeeds() {
    Inputs seeds;
    for (const std::string& file : filesIn("tests/replay/samples", ".nwr")) {
        seeds.push_back(file.substr(0, 600));
        seeds.push_back(joined(blocksOf(file)));
    }
    return seeds;
}

/// Whatever is imported must give a replay that verifies.
bool acceptsImport(std::string_view input) try {
    replay::verified(replay::decode(importing::replayOf(importing::recordingIn(input), {})));
    return true;
} catch (const importing::Error&) {
    return false;
}

Inputs tetrioSeeds() {
    return filesIn("tests/import/samples", ".ttrm");
}

Inputs jstrisSeeds() {
    return filesIn("tests/import/samples", ".txt");
}

bool acceptsFumen(std::string_view input) {
    std::optional<rules::Position> position;
    try {
        position = notation::fumenIn(input).pages.front().position();
    } catch (const std::invalid_argument&) {
        return false;
    }
    expect(notation::fumenIn(notation::fumenOf(*position)).pages.front().well == position->well,
           "a field changed");
    rules::Events events;
    rules::Timeline({.mode = rules::modes::zen}).make(*position, events);
    return true;
}

Inputs fumenSeeds() {
    rules::Position position{.well = notation::wellFromRows({"TTT....ZZ.", "#########."}, 10),
                             .hold = rules::PieceKind::S};
    position.addToQueue(rules::PieceKind::L);
    return {notation::fumenOf(position), "v115@vhCxOJTtBvrB", "view/?v115%40bhI8KeAgH"};
}

/// Whatever is read must be fit to list, to copy, to store and to play on from.
bool acceptsStudy(std::string_view input) try {
    coach::Study study = coach::studyIn(input);
    for (const coach::Analysis::Row& row : study.analysis.rows()) {
        captionOf(study.analysis, row);
    }
    pagesOf(study.analysis);
    expect(coach::studyIn(bytesOf(study)).analysis.size() == study.analysis.size(),
           "saving lost a position");
    if (const std::optional<rules::GameSpec> spec = study.analysis.resumedGame()) {
        const rules::Game game(*spec);
        if (game.piece() && study.analysis.here().moment.well.fits(game.lastPiece())) {
            study.analysis.play({study.analysis.here().moment.well.landing(game.lastPiece())});
        }
    }
    return true;
} catch (const replay::Error&) {
    return false;
}

Inputs studySeeds() {
    return filesIn("tests/learn/samples", ".nws");
}

/// A fumen is taken as the pages of the analysis board, and then as an opener.
bool acceptsOpener(std::string_view input) try {
    const notation::Fumen fumen = notation::fumenIn(input);
    coach::analysisOf(fumen, {.mode = rules::modes::zen});
    expect(learn::shareOf(learn::openerOf(fumen, "A")).asDrawn > 0, "no bag builds an opener");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Inputs openerSeeds() {
    return filesIn("tests/learn/samples", ".fumen");
}

bool acceptsPattern(std::string_view input) try {
    const notation::QueuePattern pattern(input);
    expect(pattern.queueAt(0).size() == pattern.queueAt(pattern.count() - 1).size(),
           "the queues differ in length");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Inputs patternSeeds() {
    return {"I,*p4", "[TIJ]p2,[^SZ]!", "t i o", "T,*;I,* # two", "#Q=[O](T)O"};
}

bool acceptsField(std::string_view input) try {
    const notation::FieldText field = notation::fieldIn(input);
    const std::string rows =
        fmt::format("{}", fmt::join(notation::rowsOf(field.well, rules::wellRows), "/"));
    expect(notation::fieldIn(rows).well == field.well, "the rows give another board");
    return true;
} catch (const std::invalid_argument&) {
    return false;
}

Inputs fieldSeeds() {
    return {"# a comment\n4\nXXXX____XX\nTTSS__JOOI", "v115@9gC8EeE8DeF8CeG8DeC8Je5FJ"};
}

bool acceptsTbp(std::string_view input) {
    bot::TbpServer server(3);
    bool allRight = true;
    for (const std::string_view line : engine::split(input, '\n')) {
        try {
            server.answer(line);
        } catch (const std::invalid_argument&) {
            allRight = false;
        }
    }
    return allRight;
}

Inputs tbpSeeds() {
    rules::Game game({.mode = rules::modes::zen});
    game.respawnAs(rules::PieceKind::I);
    return {bot::tbp::startMessageOf(game).dump() + R"(
{"type":"play","move":{"location":{"type":"I","orientation":"north","x":1,"y":0},"spin":"none"}}
{"type":"new_piece","piece":"T"}
{"type":"suggest"}
{"type":"stop"})"};
}

class ScriptedLink final : public net::Link {
public:
    explicit ScriptedLink(std::deque<net::LinkEvent>& incoming) : m_incoming(incoming) {}

    std::optional<net::LinkEvent> poll() override {
        if (m_incoming.empty()) {
            return std::nullopt;
        }
        net::LinkEvent event = std::move(m_incoming.front());
        m_incoming.pop_front();
        return event;
    }
    void send(const std::string& /*message*/) override {}
    void drop(net::Goodbye /*reason*/) override {}
    [[nodiscard]] int ping() const override { return 0; }

private:
    std::deque<net::LinkEvent>& m_incoming;
};

/// Runs a room with an honest guest in it, and with a caller who says these things.
bool acceptsRequests(std::string_view input) {
    room::Server server({.isOnServer = true, .seed = 1});
    const room::Room& room = server.keepRoom("DEN1");
    engine::Millis now = 0;
    const auto dial = [&] {
        auto [own, other] = net::pipe();
        server.admit({std::move(other)}, now);
        return std::move(own);
    };
    session::RoomClient honest(
        {dial, "DEN1", "Al", false, [] { return std::make_unique<session::KeySource>(); }});
    const auto pass = [&] {
        now += 250;
        honest.update(now);
        honest.setReady(true);
        server.update(now);
    };
    pass();
    const std::unique_ptr<net::Link> caller = dial();
    const Inputs messages = partsOf(input);
    for (std::string message :
         std::span(messages).first(std::min<std::size_t>(messages.size(), 200))) {
        // A match's id cannot be guessed, so it is put into each message of moves.
        if (message.starts_with('M')) {
            std::string head = "M";
            replay::putNumber(head, room.lobby().match);
            message.replace(0, 1, head);
        }
        caller->send(message);
        pass();
    }
    pass();
    expect(honest.stage() == session::RoomClient::Stage::Present, "a caller harmed another member");
    return room.lobby().members.size() > 1;
}

Inputs requestSeeds() {
    Inputs messages{room::bytesOf(room::Join{"DEN1", "Bo", false, 7}), room::bytesOf(room::Rules{}),
                    room::bytesOf(room::Order{room::Order::Kind::Ready, 1, 2})};
    messages.resize(6, messages.back());
    messages.insert(messages.begin() + 1,
                    {room::bytesOf(room::Chat{"hi"}), room::bytesOf(room::Rename{"Al"})});
    for (const rules::KeyChange change : {rules::KeyChange::Press, rules::KeyChange::Release}) {
        messages.push_back(
            room::bytesOf(
                room::Moves{0, 0, {{100, rules::KeyEvent{rules::Action::HardDrop, change}}}})
                .erase(1, 1));
    }
    return {joined(messages)};
}

/// Whatever is read as an invitation must be written as one that reads the same.
bool acceptsServers(std::string_view input) try {
    for (const net::Address& address : session::serversIn(input, "known-servers.txt")) {
        if (engine::bytesOfHost(address.host)) {
            expect(net::Address::in(address.text()) == address, "an invitation changed on the way");
        }
        expect(!address.isLoopback() || !address.isPublic(), "loopback counts as public");
    }
    return true;
} catch (const engine::FileError&) {
    return false;
}

Inputs serverSeeds() {
    return {"[2001:db8::1]:77/CODE#" + std::string(net::fingerprintLength, 'a') + "\n10.0.0.2\r\n"};
}

/// A member hears these from a room. Whatever they are, its own replay must stay valid.
bool acceptsNews(std::string_view input) {
    std::deque<net::LinkEvent> incoming{net::Connected{}};
    const auto keep = [](session::RoomMatch& match) { replay::decode(match.record().bytes()); };
    session::RoomClient guest({[&incoming] { return std::make_unique<ScriptedLink>(incoming); }, "",
                               "Al", false, [] { return std::make_unique<session::KeySource>(); },
                               keep});
    engine::Millis now = 0;
    const Inputs messages = partsOf(input);
    for (const std::string& message :
         std::span(messages).first(std::min<std::size_t>(messages.size(), 60))) {
        net::roomIn({{}, message});
        incoming.emplace_back(message);
        now += 250;
        guest.update(now);
    }
    const bool isPresent = guest.stage() == session::RoomClient::Stage::Present;
    guest.leave();
    return isPresent;
}

Inputs newsSeeds() {
    const replay::Header header{.spec = {.mode = rules::modes::versus},
                                .participants = {{}, {}, {}}};
    std::string log;
    replay::putEntry(log,
                     {100, rules::KeyEvent{rules::Action::HardDrop, rules::KeyChange::Press}, 1});
    replay::putEntry(log, {5, rules::Resign{}, 2});
    const room::LobbyNews lobby{{.match = 5, .members = {{.id = 1, .name = "Al"}}}, 1};
    return {joined({room::bytesOf(room::MatchNews{5, header, 0}), room::bytesOf(room::RoundNews{}),
                    room::bytesOf(lobby), room::bytesOf(room::LogNews{log})}),
            joined({room::bytesOf(lobby), room::bytesOf(room::News(room::ChatNews{"Bo", 7, "hi"})),
                    "G" + net::answerFor({{"", 77}, "Bo", 2})})};
}

bool acceptsMap(std::string_view input) try {
    const stealth::Map map = stealth::parseMap(input, "map.txt");
    stealth::Level level(map);
    for (int step = 0; step < 40; ++step) {
        level.step({.shout = step == 5});
    }
    return true;
} catch (const engine::FileError&) {
    return false;
}

Inputs mapSeeds() {
    return filesIn("engine/examples/stealth/maps", ".txt");
}

} // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 19> all{{{"settings", acceptsSettings, settingsSeeds},
                                                 {"game", acceptsGame, gameSeeds},
                                                 {"lesson", acceptsLesson, lessonSeeds},
                                                 {"progress", acceptsProgress, progressSeeds},
                                                 {"keys", acceptsKeys, keySeeds},
                                                 {"script", acceptsScript, scriptSeeds},
                                                 {"replay", acceptsReplay, replaySeeds},
                                                 {"tetrio", acceptsImport, tetrioSeeds},
                                                 {"jstris", acceptsImport, jstrisSeeds},
                                                 {"fumen", acceptsFumen, fumenSeeds},
                                                 {"study", acceptsStudy, studySeeds},
                                                 {"opener", acceptsOpener, openerSeeds},
                                                 {"pattern", acceptsPattern, patternSeeds},
                                                 {"field", acceptsField, fieldSeeds},
                                                 {"tbp", acceptsTbp, tbpSeeds},

                                                 {"requests", acceptsRequests, requestSeeds},
                                                 {"news", acceptsNews, newsSeeds},
                                                 {"invitation", acceptsServers, serverSeeds},
                                                 {"map", acceptsMap, mapSeeds}}};
    return all;
}

} // namespace fuzz
