#include "console/terminal/pages.hpp"
#include "engine/core/overloaded.hpp"
#include "engine/sys/calendar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/replay_files.hpp"
#include "session/new_game.hpp"

namespace console {
namespace {

using engine::tr;

/// A damaged file, or rules that the bot cannot play, are no reason to leave the menu.
std::function<void()> withNotice(Shell& shell, std::function<void()> action) {
    return [&shell, action = std::move(action)] {
        try {
            action();
        } catch (const engine::FileError& error) {
            shell.notice = shell.profile.home().withoutFolders(error.what());
        } catch (const std::invalid_argument& refusal) {
            shell.notice = refusal.what();
        }
    };
}

ListItem itemOfMode(Shell& shell, const rules::Mode* main) {
    const rules::Mode* const mode = session::chosenVariantOf(main, shell.profile.settings());
    const rules::GameSpec spec = shell.launcher.choice().nextGameOf(mode);
    const std::vector<profile::Score> best = shell.profile.bestScores(profile::rankingOf(spec));
    return {session::titleOf(spec, replay::Kind::Game),
            best.empty() ? "" : tr("Best {}", resultOf(best.front())), tr(mode->summary),
            [&shell, mode] {
                shell.launcher.beginGame(mode, engine::currentTime());
                play(shell);
            }};
}

List modesList(Shell& shell) {
    List list{tr("Solo")};
    for (const rules::Mode* const mode : rules::mainSoloModes()) {
        if (mode != rules::modes::classic) {
            list.items.push_back(itemOfMode(shell, mode));
        }
    }
    list.items.push_back(itemOfMode(shell, rules::modes::custom));
    return list;
}

List botsList(Shell& shell) {
    List list{tr("Versus")};
    for (int level = 1; level <= bot::levelCount; ++level) {
        list.items.push_back(
            {tr("Bot level {}", level), "",
             tr(session::versusModeOf(shell.profile.settings())->summary),
             withNotice(shell, [&shell, level] { playMatch(shell, bot::Contender{level}); })});
    }
    return list;
}

List tableList(Shell& shell, const profile::Ranking& ranking) {
    List list{titleOf(ranking)};
    for (const profile::Score& score : shell.profile.bestScores(ranking)) {
        const auto watchProof = [&shell, score] {
            const replay::SharedReplay proof = shell.profile.proofOf(score);
            if (!proof) {
                shell.notice = tr("No replay bears this score out.");
            } else {
                watch(shell, proof);
            }
        };
        list.items.push_back({fmt::format("{} {}", list.items.size() + 1,
                                          engine::printable(score.name, profile::maxNameLength)),
                              fmt::format("{:<12} {}", resultOf(score), score.date.value_or("")),
                              tr("Watch"), watchProof});
    }
    list.text = list.items.empty() ? tr("Finish a game, and its score is listed here.") : "";
    return list;
}

List scoresList(Shell& shell) {
    List list{tr("Best scores")};
    for (const profile::Ranking& ranking : shell.profile.rankings()) {
        const std::vector<profile::Score> best = shell.profile.bestScores(ranking);
        list.items.push_back(
            {titleOf(ranking), best.empty() ? "" : resultOf(best.front()), "",
             [&shell, ranking] { showList(shell, [&] { return tableList(shell, ranking); }); }});
    }
    return list;
}

List gamesList(Shell& shell) {
    profile::History history(shell.profile.home());
    history.readAll();
    List list{tr("Review"), history.games().empty()
                                ? tr("No games yet. Every game that you play is kept here.")
                                : ""};
    for (const profile::PastGame& game : history.games()) {
        list.items.push_back(
            {session::titleOf(game.header.spec, game.result.kind),
             fmt::format("{:<12} {}", game.headline(),
                         engine::localTime(game.header.startedAt, "%Y-%m-%d %H:%M")),
             "", withNotice(shell, [&shell, file = game.file] {
                 showReview(shell, profile::verifyReplay(file).replay());
             })});
    }
    return list;
}

List mainList(Shell& shell) {
    List list{"Ninewell"};
    const auto addList = [&](const std::string& title, const std::string& summary,
                             List (*make)(Shell&)) {
        list.items.push_back(
            {title, "", summary, [&shell, make] { showList(shell, [&] { return make(shell); }); }});
    };
    if (const std::vector<profile::SavedGame> saved = shell.launcher.current().saved();
        !saved.empty()) {
        list.items.push_back(
            {tr("Continue"), session::titleOf(saved.front().header.spec, saved.front().header.kind),
             "", [&shell, game = saved.front()] {
                 if (shell.launcher.resume(game, engine::currentTime())) {
                     play(shell);
                 }
             }});
    }
    list.items.push_back(itemOfMode(shell, rules::modes::classic));
    addList(tr("Solo"), tr("Sprint, Marathon, Ultra and more."), modesList);
    addList(tr("Versus"), tr("Play against one of eight bots."), botsList);
    list.items.push_back({tr("Learn"), learn::whatIsDue(shell.learner),
                          tr("Lessons, puzzles and openers."), [&shell] { showLearn(shell); }});
    addList(tr("Best scores"), "", scoresList);
    addList(tr("Review"), tr("Let the coach go through one of your games."), gamesList);
    return list;
}

void askForFumen(Shell& shell, learn::PasteFumen pasting) {
    const std::optional<std::string> code = askForText(shell, tr("Paste a fumen"));
    if (code && pasting.isOpener) {
        addOpener(shell, notation::fumenIn(*code));
    } else if (code) {
        showBoard(shell, learn::boardOfFumen(notation::fumenIn(*code)));
    }
}

void follow(Shell& shell, const learn::MenuEntry& entry) {
    std::visit(
        engine::Overloaded{
            [&](const learn::MenuMaker& menu) { showLearnMenu(shell, menu); },
            [&](const learn::SeriesMaker& series) { showExercises(shell, series); },
            [&](const learn::BoardMaker& board) { showBoard(shell, board); },
            [&](const rules::GameSpec& race) {
                shell.launcher.beginSetGame(race, engine::currentTime());
                play(shell);
                shell.profile.flush();
                const rules::Game& game = shell.launcher.current().session().game();
                if (&game.mode() == rules::modes::firstGame && game.isOver()) {
                    showLearnMenu(shell, learn::afterFirstGame(shell.learner, game));
                }
            },
            [&](const learn::Act& act) { act.perform(shell.learner); },
            // A terminal has a clipboard of its own, so text is shown for it or typed from it.
            [&](const learn::CopyText& copy) {
                showList(shell, [&] { return List{entry.title, copy.text}; });
            },
            [&](learn::PasteFumen pasting) { askForFumen(shell, pasting); }},
        entry.destination);
    shell.learner.refresh();
}

} // namespace

void showLearnMenu(Shell& shell, const learn::MenuMaker& maker) {
    showList(shell, [&] {
        const learn::Menu menu = maker(shell.learner);
        List list{menu.title, menu.text, {}, menu.suggested};
        for (const learn::MenuEntry& entry : menu.entries) {
            list.items.push_back({entry.title, entry.standing, entry.summary,
                                  withNotice(shell, [&shell, entry] { follow(shell, entry); })});
        }
        return list;
    });
}

void showMainMenu(Shell& shell) {
    showList(shell, [&shell] { return mainList(shell); });
}

void showLearn(Shell& shell, const learn::Subject& subject) {
    shell.learner.refresh();
    if (const auto* const lesson = std::get_if<learn::Exercise>(&subject)) {
        showExercises(shell, learn::courseFrom(*lesson));
    } else if (const auto* const board = std::get_if<learn::BoardMaker>(&subject)) {
        showBoard(shell, *board);
    }
    showLearnMenu(shell, learn::learnMenu);
}

} // namespace console
