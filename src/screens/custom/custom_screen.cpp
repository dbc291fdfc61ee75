#include "bot/competence.hpp"
#include "engine/sys/text.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/text_field.hpp"
#include "profile/custom/game_document.hpp"
#include "rules/spec/custom_game.hpp"
#include "rules/spec/rule_table.hpp"
#include "screens/custom/game_shelf.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/option_widget.hpp"
#include "screens/shell/page_screen.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/lettering.hpp"

namespace screens {

namespace {

/// The tab of the scores takes the place of the rules that are not listed.
constexpr int scoresTab = static_cast<int>(rules::RuleGroup::Unlisted);

/// A player's own games: which one to play, and every rule of it.
class CustomScreen final : public PageScreen {
public:
    explicit CustomScreen(Services& services)
        : PageScreen(services, tr("Custom"),
                     services.launcher.room() != nullptr ? routes::roomLobby() : routes::modes()) {
        std::optional<profile::StoredGame>& draft = services.memory.customDraft;
        if (!draft) {
            draft = {"", rules::customGameOf(rules::modernRules)};
            draft->spec.title = tr("My game");
        }
        readShelf();
        m_shelf->chooseLike(services.launcher.choice().customGame());
    }

    [[nodiscard]] Ambience ambience() const override {
        return {.mood = {&view::sceneOf(*rules::modes::custom)}};
    }

private:
    [[nodiscard]] const rules::GameSpec& game() const { return m_shelf->shown().spec; }
    [[nodiscard]] bool isForRoom() const { return services().launcher.room() != nullptr; }
    /// A match has neither a goal nor scores, so for a room the last two tabs are left out.
    [[nodiscard]] int tabCount() const {
        return isForRoom() ? static_cast<int>(rules::RuleGroup::Goal) : scoresTab + 1;
    }
    [[nodiscard]] int tab() const { return std::min(services().memory.customTab, tabCount() - 1); }

    void readShelf() {
        profile::StoredGames stored = profile::storedGames(services().profile.home());
        for (const std::string& problem : stored.problems) {
            services().profile.report(problem);
        }
        m_shelf.emplace(std::move(stored.games), services().memory.customDraft.value());
    }

    void edit(rules::GameSpec edited) {
        edited.mode = rules::customModeOf(edited);
        m_shelf->edit(edited);
    }

    void build() override {
        std::tie(m_gameCard, m_rulesCard) = split(body(), 0.4F, 384);
        Rect rest = m_gameCard.grown(-view::cardPadding);
        addActions(rest);
        addIdentity(rest);
        addRules();
    }

    void addActions(Rect& rest) {
        Actions first{{tr("Play"), [this] {
                           return unlessInConflict([this] { return beginNewGame(services()); });
                       }}};
        for (const profile::SavedGame& saved : services().current.saved()) {
            if (saved.header.kind == replay::Kind::Game &&
                profile::rankingOf(saved.header.spec) == profile::rankingOf(game())) {
                first.front().label = tr("New game");
                first.insert(first.begin(), {tr("Continue"),
                                             [this, saved] { return carryOn(services(), saved); }});
                break;
            }
        }
        const auto useInMatches = [this] {
            return unlessInConflict([this] { return goToVersus(); });
        };
        Actions second{
            {tr("Save"), [this] { return unlessInConflict([this] { return askOrSave(); }); }}};
        if (isForRoom()) {
            first = {{tr("Use in the room"), useInMatches}};
        } else {
            second.push_back({tr("Versus"), useInMatches});
        }
        for (const Actions& row : {first, second}) {
            const std::vector<Rect> places =
                view::gridIn(nextRow(rest), row.size(), row.size(), rowGap);
            for (std::size_t index = 0; index < row.size(); ++index) {
                addButton(row[index], places[index]);
            }
        }
        view::cutTop(rest, 8);
    }

    void addIdentity(Rect& rest) {
        std::vector<std::string> titles = m_shelf->titles();
        titles.push_back(tr("Not saved"));
        const auto choose = [this](int index) {
            m_shelf->choose(index);
            rebuildSoon();
        };
        form()
            .add<engine::Choice>(tr("Game"), nextRow(rest), titles,
                                 engine::BoundValue{[this] { return m_shelf->chosen(); }, choose})
            .setId("game");

        const auto rename = [this](const std::string& typed) {
            rules::GameSpec renamed = game();
            renamed.title = profile::titleFrom(typed);
            edit(renamed);
        };
        form()
            .add<engine::TextField>(nextRow(rest), *art().widgetTheme().bold, game().title,
                                    profile::maxTitleLength,
                                    engine::TextField::Listeners{rename, [] {}})
            .setId("name");

        std::vector<std::string> ruleSets;
        ruleSets.reserve(rules::ruleSets.size());
        for (const rules::RuleSet* const ruleSet : rules::ruleSets) {
            ruleSets.push_back(titleOfChoice(ruleSet->name));
        }
        const auto indexOfRuleSet = [this] {
            return static_cast<int>(
                std::ranges::find(rules::ruleSets, game().rules.name, &rules::RuleSet::name) -
                rules::ruleSets.begin());
        };
        const auto rebase = [this](int index) {
            edit(rules::rebased(game(), *rules::ruleSets.at(index)));
            rebuildSoon();
        };
        form()
            .add<engine::Choice>(tr("Based on"), nextRow(rest), ruleSets,
                                 engine::BoundValue{indexOfRuleSet, rebase})
            .setId("rules");
    }

    void addRules() {
        Rect rest = view::inset(m_rulesCard, view::cardPadding, 14);

        std::vector titles{tr("Well"),   tr("Pieces"), tr("Timing"),
                           tr("Attack"), tr("Goal"),   tr("Scores")};
        titles.resize(tabCount());
        addTabs(
            view::cutTop(rest, 44, 10), titles,
            {[this] { return tab(); }, [this](int index) { services().memory.customTab = index; }});
        m_scores = view::cutTop(rest, 0);
        m_scores.height = std::min(rest.height, 300.0F);
        for (const rules::RuleInfo& rule : rules::ruleTable()) {
            if (static_cast<int>(rule.group) != tab() || tab() == scoresTab) {
                continue;
            }
            const auto set = [this, &rule](int value) {
                rules::GameSpec changed = game();
                rule.set(changed, value);
                edit(changed);
            };
            addOptionWidget(form(), withinReach(rule), nextRow(rest),
                            {[this, &rule] { return rule.get(game()); }, set});
        }
    }

    /// A slider of a whole day, or of 999 levels, could not be dragged to a useful value. A file
    /// may still ask for more.
    [[nodiscard]] rules::Option withinReach(const rules::RuleInfo& rule) const {
        constexpr int longestTime = 900'000;
        rules::Option option = static_cast<const rules::Option&>(rule);
        const int reach = rule.isLevel ? game().rules.levels.count : longestTime;
        option.max = std::max(std::min(rule.max, reach), rule.get(game()));
        return option;
    }

    [[nodiscard]] std::string conflict() const {
        const std::string_view cause = rules::conflictInCustom(game());
        return cause.empty() ? "" : tr("This game would have {}.", tr(cause));
    }

    /// Makes the game the one that is played next, and then goes on.
    std::optional<Route> unlessInConflict(const Action::Perform& goOn) {
        if (!conflict().empty()) {
            services().tell(conflict());
            return std::nullopt;
        }
        if (game().title.empty()) {
            services().tell(tr("Give the game a name first."));
            form().focusOn("name");
            return std::nullopt;
        }
        services().launcher.choice().chooseCustomGame(game());
        services().memory.mode = game().mode;
        return goOn();
    }

    Route goToVersus() {
        services().profile.set(Setting::VersusRules,
                               static_cast<int>(profile::VersusRules::Custom));
        session::RoomVisit* const visit = services().launcher.room();
        if (visit == nullptr) {
            return routes::versus();
        }
        visit->client().ask(room::Rules{services().launcher.choice().rulesForRoom().spec,
                                        visit->client().lobby().rules.roundsToWin});
        return routes::roomLobby();
    }

    std::optional<Route> askOrSave() {
        profile::Profile& profile = services().profile;
        if (!m_shelf->showsDraft()) {
            return afterSaving(m_shelf->shown().file); // It has not been edited.
        }
        const profile::StoredGame* const namesake = m_shelf->namesakeOf(game().title);
        if (namesake == nullptr) {
            return afterSaving(profile::addGame(profile, game()));
        }
        const auto keepBoth = [this, &profile] {
            return afterSaving(profile::addGame(profile, withFreeTitle()));
        };
        const auto replace = [this, &profile, file = namesake->file] {
            return afterSaving(profile::replaceGame(profile, {file, game()}));
        };

        openOverlay({.title = tr("Replace the saved game?"),
                     .text = tr("A game of this name is saved already, as {}.",
                                engine::printable(namesake->file.filename().string())),
                     .actions = {{tr("Keep both"), keepBoth}, {tr("Replace it"), replace}},
                     .back = closing(tr("Back"))});
        return std::nullopt;
    }

    [[nodiscard]] rules::GameSpec withFreeTitle() const {
        rules::GameSpec spec = game();
        for (int number = 2; m_shelf->namesakeOf(spec.title) != nullptr; ++number) {
            const std::string suffix = " " + std::to_string(number);
            spec.title =
                engine::firstCharacters(game().title, profile::maxTitleLength - suffix.size()) +
                suffix;
        }
        return spec;
    }

    /// Without a file, the store has said why, and the draft stays on show.
    std::optional<Route> afterSaving(const std::optional<engine::Path>& file) {
        if (file) {
            services().tell(tr("Saved as {}", file->string()));
            readShelf();
            m_shelf->chooseFile(*file);
            if (conflict().empty()) {
                services().launcher.choice().chooseCustomGame(game());
            }
        }
        rebuildSoon();
        closeOverlay();
        return std::nullopt;
    }

    /// Says how the game is ranked, and whether the coach will help with it.
    [[nodiscard]] std::string outlook() const {
        if (isForRoom()) {
            return "";
        }
        std::string text = tr("It is ranked by score.");
        if (!isStandard(game())) {
            text = tr("Practice is not ranked.");
        } else if (game().mode->isRankedByTime()) {
            text = game().mode->isRace() ? tr("It is a race against the clock.")
                                         : tr("It is ranked by how long you last.");
        }
        const std::string_view reason = bot::whyCannotJudge(game());
        return reason.empty() ? text : text + " " + tr(reason);
    }

    [[nodiscard]] std::string ruleDescription() const {
        for (const rules::RuleInfo& rule : rules::ruleTable()) {
            if (form().isFocusOn(rule.key)) {
                return captionOf(rule, !services().input.isOnPad());
            }
        }
        return "";
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_gameCard);
        Rect rest = view::inset(m_gameCard, view::cardPadding, 12);
        const bool isSound = conflict().empty();
        view::drawParagraphWithin(canvas, isSound ? outlook() : conflict(),
                                  view::cutBottom(rest, 84),
                                  art()
                                      .plain(15)
                                      .in(isSound ? theme().quietText : theme().danger)
                                      .aligned(Align::Centre));
        drawCard(canvas, art(), m_rulesCard);
        if (tab() == scoresTab) {
            drawScoreTable(canvas, art(), m_scores, services().profile, profile::rankingOf(game()));
        } else {
            drawCaption(canvas, m_rulesCard, ruleDescription());
        }
    }

    std::optional<GameShelf> m_shelf;

    Rect m_gameCard;
    Rect m_rulesCard;
    Rect m_scores;
};

} // namespace

Route routes::custom() {
    return routeTo<CustomScreen>("custom");
}

} // namespace screens
