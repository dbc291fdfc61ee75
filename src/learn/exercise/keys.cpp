#include "learn/exercise/keys.hpp"

#include "bot/moves/rehearsal.hpp"
#include "bot/pilot.hpp"
#include "engine/sys/text.hpp"
#include "notation/notation.hpp"
#include "profile/option_text.hpp"
#include "profile/typed_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace learn {
namespace {

using rules::Action;

/// The first eight are in the order of Action. A soft drop goes all the way, and "down" one row.
constexpr auto keyWords =
    std::to_array<std::string_view>({"left", "right", "soft", "hard", "cw", "ccw", "half", "hold",
                                     "down", "das-left", "das-right"});

std::string whyNoPieceIn(const rules::Game& game) {
    if (!rules::isTopOut(game.ending().value_or(rules::Ending::OutOfPieces))) {
        return "the solution has more keys than there are pieces for";
    }
    return game.piecesLocked() == 0
               ? "no piece can be played, since the board covers the place where pieces enter"
               : fmt::format("the solution tops out at piece {}", game.piecesLocked());
}

void pressKey(std::string_view word, bot::Rehearsal& rehearsal) {
    const auto* const known = std::ranges::find(keyWords, word);
    if (known == keyWords.end()) {
        throw std::invalid_argument(fmt::format("expected a key ({}), found {}",
                                                profile::alternatives(keyWords),
                                                profile::inQuotes(word)));
    }
    if (!rehearsal.isFalling()) {
        throw std::invalid_argument(whyNoPieceIn(rehearsal.game()));
    }
    if (word == "soft" || word == "down") {
        rehearsal.softDropTo(word == "down" ? rehearsal.piece().box.y - 1 : -rules::wellRows);
    } else if (word.starts_with("das-")) {
        rehearsal.slide(word == "das-left" ? Action::Left : Action::Right);
    } else {
        rehearsal.tap(static_cast<Action>(known - keyWords.begin()));
    }
}

/// Presses each word, and returns the locks. `onPiece` is shown the keys that went into each.
template <typename Listener>
std::vector<rules::Locked> playWords(const rules::GameSpec& spec, std::string_view keys,
                                     Listener onPiece) {
    std::vector<rules::Locked> locks;
    bot::Rehearsal rehearsal{rules::Game(spec, bot::botHandling)};
    std::string text = engine::lowerCased(keys);
    std::ranges::replace(text, ',', ' ');
    for (const std::string& word : engine::wordsIn(text)) {
        pressKey(word, rehearsal);
        if (rehearsal.placement()) {
            locks.push_back(rehearsal.game().lastLock().value());
            onPiece(rehearsal.steering());
            rehearsal = bot::Rehearsal(rules::Game(rehearsal.game()));
        }
    }
    if (locks.empty() || !rehearsal.steering().inputs.empty()) {
        throw std::invalid_argument(
            R"(expected "hard" at the end of the solution, to drop its last piece)");
    }
    return locks;
}

std::string wordFor(const bot::PathStep& step, const rules::Well& well) {
    if (step.action == Action::SoftDrop && well.fits(step.to.moved(rules::oneDown))) {
        return "down";
    }
    return fmt::format("{}{}", step.slides ? "das-" : "", notation::nameOf(step.action));
}

/// A game that goes on dealing needs the hold key for a last piece that is in the hold.
std::string keysIn(const rules::GameSpec& spec, const bot::Line& solution) {
    std::string keys;
    rules::Game game(spec, bot::botHandling);
    for (const bot::Placement& placement : solution) {
        bot::Rehearsal rehearsal(game);
        const auto press = [&](const std::string& word) {
            pressKey(word, rehearsal);
            keys += word + (word == "hard" ? '\n' : ' ');
        };
        if (rehearsal.piece().kind != placement.piece.kind) {
            press("hold");
        }
        const std::optional<bot::Path> path =
            bot::findPath(game.well(), rehearsal.piece(), placement, game.rules());
        if (!path) {
            throw std::invalid_argument("no keys lead to " + notation::textOf(placement.piece));
        }
        for (const bot::PathStep& step : *path) {
            press(wordFor(step, game.well()));
        }
        press("hard");
        game = rehearsal.game();
    }
    return keys;
}

std::string setUpLinesOf(const Exercise& exercise) {
    std::string lines =
        fmt::format("set handling.das {}\nset handling.arr {}\nset handling.drop_guard {}\nset "
                    "handling.soft_drop {}\nrules {}\nrule start_level 0\nnew zen\n",
                    bot::botHandling.das, bot::botHandling.arr, bot::botHandling.dropGuard,
                    bot::botHandling.softDrop, exercise.rules->name);
    if (exercise.hold) {
        // No other line fills the hold.
        rules::Position position{.hold = exercise.hold};
        position.addToQueue(exercise.queue.front());
        lines += fmt::format("position 1 {}\n", notation::fumenOf(position));
    }
    const int height = std::max(exercise.well.stackHeight(), 1);
    return lines + fmt::format("board {}\nqueue {}\n",
                               fmt::join(notation::rowsOf(exercise.well, height), "/"),
                               notation::lettersOf(exercise.queue));
}

} // namespace

std::vector<rules::Locked> playKeys(const Exercise& exercise, std::string_view keys) {
    return playWords(exercise.spec(), keys, [](const bot::Steering& /*steering*/) {});
}

std::string keysOfSolution(const Exercise& exercise) {
    return keysIn(exercise.spec(), exercise.solution);
}

std::string scriptOf(const Exercise& exercise) {
    // A script's game deals on past the queue. One more piece stands in for that, of a kind that
    // cannot be taken for the last of the solution.
    rules::GameSpec spec = exercise.spec();
    const bool endsWithI = exercise.solution.back().piece.kind == rules::PieceKind::I;
    spec.start.queue.push_back(endsWithI ? rules::PieceKind::O : rules::PieceKind::I);

    std::string script = setUpLinesOf(exercise);
    rules::Time time = 0;
    playWords(spec, keysIn(spec, exercise.solution), [&](const bot::Steering& steering) {
        for (const rules::Input& input : steering.inputs) {
            if (input.time > time) {
                script += fmt::format("wait {}\n", input.time - time);
                time = input.time;
            }
            script += fmt::format("{} {}\n",
                                  input.change == rules::KeyChange::Release ? "release" : "press",
                                  notation::nameOf(input.action));
        }
    });
    return script + "show\n";
}

std::vector<rules::Input> inputsOfSolution(const Exercise& exercise, rules::Game game,
                                           bot::Tempo tempo) {
    std::vector<rules::Input> inputs;
    rules::Events unheard;
    for (const bot::Placement& placement : exercise.solution) {
        for (const rules::Input& input :
             bot::steer(game, placement, tempo).value_or(bot::Steering()).inputs) {
            game.apply(input, unheard);
            inputs.push_back(input);
        }
    }
    return inputs;
}

} // namespace learn
