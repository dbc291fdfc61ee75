#include "console/commands/bot_commands.hpp"

#include "bot/competence.hpp"
#include "bot/moves/perft.hpp"
#include "bot/selfplay.hpp"
#include "bot/tbp/server.hpp"
#include "console/commands/progress_bar.hpp"
#include "console/commands/reports.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "learn/openers/own_openers.hpp"
#include "learn/progress/best_race.hpp"
#include "notation/notation.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <iostream>

namespace console {
namespace {

/// Returns nothing at the end of the input. A line that is too long is skipped, and throws
/// std::invalid_argument.
std::optional<std::string_view> nextTbpLine(std::vector<char>& buffer) {
    std::cin.getline(buffer.data(), std::ssize(buffer));
    if (std::cin.fail() && !std::cin.eof() && !std::cin.bad()) {
        std::cin.clear();
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        throw std::invalid_argument("it is over 1 MiB");
    }
    return std::cin ? std::optional(engine::trimmed(buffer.data())) : std::nullopt;
}

} // namespace

void playBot(const SelfPlay& request, Format format) {
    if (const std::string_view reason = bot::whyCannotPlay(request.spec); !reason.empty()) {
        throw std::runtime_error(std::string(reason));
    }
    if (const std::string_view conflict = rules::conflictIn(request.spec); !conflict.empty()) {
        throw std::runtime_error(fmt::format("this game would have {}", conflict));
    }
    replay::Recorder recorder = bot::botGame(request.spec);
    const rules::Goal goal = recorder.game().goal();
    const bool hasEnd = goal.lines > 0 || goal.time > 0 || goal.garbageRows > 0 || goal.level > 0;
    const int pieces = request.pieces.value_or(hasEnd ? replay::mostSnapshots : 1000);
    const bool isRecorded = request.record.has_value();
    if (isRecorded) {
        engine::requireWritable(*request.record);
    }
    // Where nothing else ends the game, the bot's pace tells beforehand how long it will be.
    const bool playsEveryPiece = !hasEnd && request.spec.flags.forgivesTopOut;
    const std::int64_t leastTime = std::int64_t{pieces} * bot::levelOf(request.level).pace;
    if (isRecorded && playsEveryPiece && leastTime > replay::longestPlay) {
        throw std::runtime_error(replay::tooLongToRecord);
    }

    bot::Pilot pilot(request.level, request.spec.start.seed);
    {
        ProgressBar bar;
        playAlone(recorder, pilot, pieces, [&](double share) {
            if (isRecorded && recorder.isFull()) {
                throw std::runtime_error(replay::tooLongToRecord);
            }
            return bar.proceeds(share);
        });
    }
    fmt::print("{}", format == Format::Json ? botGameAsJson(recorder.timeline())
                                            : gameAsText(recorder.game()));
    if (request.record) {
        recorder.seal(bot::nameOfLevel(request.level));
        if (recorder.isFull()) {
            throw std::runtime_error(replay::tooLongToRecord);
        }
        engine::writeFileAtomically(*request.record, recorder.bytes());
    }
    throwIfStopped();
}

void countPlacements(std::string_view queue, bool spins, Format format) {
    std::vector<rules::PieceKind> kinds;
    for (const char letter : queue) {
        if (const std::optional<rules::PieceKind> kind = notation::pieceKindOf(letter)) {
            kinds.push_back(*kind);
        }
    }
    if (kinds.empty() || kinds.size() != queue.size() || kinds.size() > bot::longestPerftQueue) {
        throw std::runtime_error(
            fmt::format("expected 1 to {} piece letters (I, O, T, J, L, S or Z), found {}",
                        bot::longestPerftQueue, profile::inQuotes(queue)));
    }
    const auto start = bot::Clock::now();
    const std::optional<std::uint64_t> nodes = [&] {
        ProgressBar bar;
        return bot::perft(kinds, spins, [&bar](double share) { return bar.proceeds(share); });
    }();
    throwIfStopped();
    const double seconds = std::chrono::duration<double>(bot::Clock::now() - start).count();
    fmt::print(fmt::runtime(format == Format::Json ? "{{\"nodes\":{},\"seconds\":{:.6f}}}\n"
                                                   : "{} nodes in {:.3f} s\n"),
               nodes.value(), seconds);
}

void playDuel(const std::array<bot::Contender, 2>& bots, int games, std::uint64_t seed,
              const std::optional<engine::Path>& replayFolder, Format format) {
    if (replayFolder) {
        engine::createFolders(*replayFolder);
    }
    bot::Duel duel{bots};
    for (ProgressBar bar; duel.games() < games && !engine::isStopRequested();) {
        const std::uint64_t gameSeed = seed + duel.games();
        const std::optional<std::string> bytes = duel.playGame(
            gameSeed, [&] { return bar.proceeds(static_cast<double>(duel.games()) / games); });
        if (bytes && replayFolder) {
            engine::writeFileAtomically(
                *replayFolder / fmt::format("duel-{}{}", gameSeed, replay::extension), *bytes);
        }
    }
    std::ranges::for_each(duel.forfeits, complain);
    fmt::print("{}", format == Format::Json ? duelAsJson(duel) : duelAsText(duel));
    throwIfStopped();
}

void printReview(const SideChoice& choice, const profile::Home& home, Format format) {
    coach::Review review(openSide(choice, home), learn::ownOpenersIn(home, complain));
    constexpr std::chrono::milliseconds betweenBars(50);
    for (ProgressBar bar;
         !review.work(bot::Clock::now() + betweenBars) && bar.proceeds(review.progress());) {
    }
    throwIfStopped();
    learn::BestRace best(home, review.header());
    while (review.race() && best.readMore()) {
    }
    fmt::print("{}", (format == Format::Json ? reviewAsJson : reviewAsText)(review, best.splits()));
}

bool speakTbp(int level, std::string_view version) {
    bot::TbpServer server(level);
    std::cout << server.greeting(version) << std::endl;
    std::vector<char> buffer(bot::longestTbpLine + 1);
    bool allRight = true;
    for (long number = 1; !server.hasQuit() && std::cin && std::cout; ++number) {
        try {
            const std::string_view line =
                engine::withoutByteOrderMark(nextTbpLine(buffer).value_or(""));
            if (const std::optional<std::string> answer =
                    line.empty() ? std::nullopt : server.answer(line)) {
                std::cout << *answer << std::endl;
            }
        } catch (const std::invalid_argument& wrong) {
            complain(fmt::format("line {} is ignored: {}", number, wrong.what()));
            allRight = false;
        }
    }
    return allRight;
}

} // namespace console
