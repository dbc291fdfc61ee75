#include "coach/wording.hpp"
#include "engine/ui/segments.hpp"
#include "profile/history/history.hpp"
#include "profile/history/replay_files.hpp"
#include "screens/records/game_list.hpp"
#include "screens/records/progress_chart.hpp"
#include "screens/records/score_table.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/memory.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/tile.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/chart.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/scene/scenes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace screens {
namespace {

using profile::PastGame;

/// Matches share one tab, whatever their rules, and a variant shares that of its main mode.
const rules::Mode* tabOf(const rules::Mode* mode) {
    return mode->flags.contested ? rules::modes::versus : rules::mainModeOf(mode);
}

bool isAbandoned(const PastGame& game) {
    return game.result.state == rules::State::Playing && !game.saved;
}

std::string textOf(const profile::Totals& totals) {
    const std::int64_t minutes = totals.milliseconds / 60'000;
    return fmt::format("{} · {} · {} · {} h {} min",
                       engine::counted(totals.games, "{} game", "{} games"),
                       engine::counted(totals.lines, "{} line", "{} lines"),
                       engine::counted(totals.pieces, "{} piece", "{} pieces"),
                       engine::groupedDigits(minutes / 60), minutes % 60);
}

/// For each mode: a chart of every result, the top five, and the games themselves.
class RecordsScreen final : public PageScreen {
public:
    RecordsScreen(Services& services, const Route& back)
        : PageScreen(services, tr("Records"), back), m_shown(services.memory.records),
          m_history(services.profile.home()), m_reviews(services.learner.reviews()) {
        m_tabs.push_back(rules::modes::custom);
        m_tabs.push_back(rules::modes::versus);
        if (!isRanked()) {
            m_shown.ranking = {&mode()};
        }
    }

    std::optional<Route> handle(const Event& event) override {
        if (asksToPaste(event)) {
            services().window.requestPaste();
        } else if (event.as<engine::TextPasted>() != nullptr) {
            return routes::importer(here(), event);
        }
        const profile::Ranking before = m_shown.ranking;
        const auto* const down = event.as<engine::KeyDown>();
        if (down != nullptr && (down->key == Key::PageUp || down->key == Key::PageDown)) {
            form().focusOn(listId);
        }
        std::optional<Route> next = PageScreen::handle(event);
        if (m_shown.ranking != before) {
            m_shown.chosenGame = 0;
            gather();
            rebuild();
        }
        return next;
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (m_isReading) {
            m_isReading = m_history.readMore();
            if (!m_shown.hasChosenRanking && !m_history.games().empty()) {
                showNewestGame();
            }
            gather();
            if (!m_isReading) {
                services().log(fmt::format("history {}", m_history.games().size()));
                reportProblems();
                rebuild();
            }
        } else if (m_shown.measure == Measure::Accuracy) {
            const std::span latest = std::span(m_charted).last(
                std::min(m_charted.size(), learn::ReviewLedger::recentGames));
            const bool hasMore = m_reviews.reviewMore(latest) ||
                                 m_reviews.reviewMore(learn::recentGamesIn(m_history));
            if (m_isReviewing && !hasMore) {
                services().log("reviews ready");
            }
            m_isReviewing = hasMore;
        } else {
            m_isReviewing = false;
            if (m_shown.measure == Measure::Finesse) {
                m_measured += m_shown.finesse.readMore(std::span(m_charted).subspan(m_measured));
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        if (m_isReviewing || isMeasuring()) {
            return 1;
        }
        return m_isReading ? engine::nextFrame : engine::forever;
    }
    [[nodiscard]] Ambience ambience() const override { return {.mood = {&view::sceneOf(mode())}}; }

private:
    static constexpr std::string_view listId = "games";

    [[nodiscard]] const rules::Mode& mode() const { return *tabOf(m_shown.ranking.mode); }
    [[nodiscard]] bool isRanked() const { return mode().rankedBy != rules::RankedBy::Nothing; }

    void showNewestGame() {
        m_shown.hasChosenRanking = true;
        const PastGame& newest = m_history.games().front();
        m_shown.chartsImported = newest.result.kind == replay::Kind::Imported;
        m_shown.ranking = m_shown.chartsImported ? profile::Ranking{tabOf(newest.header.spec.mode)}
                                                 : profile::rankingOf(newest.header.spec);
        if (!isRanked()) {
            m_shown.ranking = {&mode()};
        }
        gather();
        rebuild();
    }

    void build() override {
        Rect rest = body();
        m_tabCard = view::cutTop(rest, 74, 10);
        m_chartCard = isTall() ? view::cutTop(rest, rest.height * 0.42F, 10)
                               : view::cutLeft(rest, std::max(rest.width * 0.62F - 90, 470.0F), 10);
        if (isRanked()) {
            m_scoresCard = view::cutTop(rest, 218, 10);
        }
        m_gamesCard = rest;
        const Rect importButton = isTall() ? besideTitleOf(m_gamesCard, 140).moved({-260, 0})
                                           : view::cutRight(m_tabCard, 116, 10);

        addModeTabs();
        addMeasures();
        if (isRanked()) {
            addScores();
        }
        addGames();
        addButton({tr("Import"), [this] { return routes::importer(here()); }, Key::I}, importButton)
            .setId("import");
        if (m_newestImport != nullptr) {
            addSourceSwitch();
        }
    }

    /// Returns the place for a widget at the right end of a card's title.
    static Rect besideTitleOf(const Rect& card, float width) {
        return {card.right() - width - 10, card.top + 10, width, 32};
    }

    void addModeTabs() {
        std::vector<std::string> titles;
        titles.reserve(m_tabs.size());
        for (const rules::Mode* const tab : m_tabs) {
            titles.push_back(tr(tab->title));
        }
        const engine::BoundValue value{[this] { return tabIndex(); },
                                       [this](int index) { turnTo(m_tabs.at(index)); }};
        form()
            .add<engine::Segments>("", m_tabCard.grown(-3), titles, value, /*rows=*/2)
            .setId("tabs");
    }

    [[nodiscard]] int tabIndex() const {
        return static_cast<int>(std::ranges::find(m_tabs, &mode()) - m_tabs.begin());
    }

    void turnTabs(int step) {
        // The widget in focus may be on the tab that goes.
        form().focusOn("tabs");
        turnTo(m_tabs.at((tabIndex() + m_tabs.size() + step) % m_tabs.size()));
    }

    [[nodiscard]] std::vector<profile::Ranking> variantsOf(const rules::Mode* tab) const {
        std::vector<profile::Ranking> variants = services().profile.rankings();
        std::erase_if(variants,
                      [tab](const profile::Ranking& each) { return tabOf(each.mode) != tab; });
        return variants;
    }

    void turnTo(const rules::Mode* tab) {
        const std::vector<profile::Ranking> variants = variantsOf(tab);
        m_shown.ranking = variants.empty() ? profile::Ranking{tab} : variants.front();
    }

    void addMeasures() {
        const engine::BoundValue value{
            [this] { return static_cast<int>(m_shown.measure); },
            [this](int index) { m_shown.measure = static_cast<Measure>(index); }};
        form()
            .add<engine::Segments>(
                "", besideTitleOf(m_chartCard, m_chartCard.width - 20),
                std::vector{tr("Result"), tr("Speed"), tr("Finesse"), tr("Accuracy")}, value)
            .setId("measure");
    }

    void addSourceSwitch() {
        const auto toggle = [this] {
            m_shown.chartsImported = !m_shown.chartsImported;
            gather();
        };
        const auto paint = [this](Canvas& canvas, const Rect& bounds, bool focused) {
            buttonPainter(services(), m_shown.chartsImported
                                          ? tr("Imported games")
                                          : tr("Games played here"))(canvas, bounds, focused);
        };
        addTile(staying(tr("Change"), toggle),
                besideTitleOf(m_chartCard, m_chartCard.width - 20).moved({0, 38}), paint)
            .setId("source");
    }

    void addScores() {
        const std::vector<profile::Ranking> variants = variantsOf(&mode());
        if (std::ranges::count(variants, m_shown.ranking) < std::ssize(variants)) {
            const auto turn = [this, variants] {
                const auto next = std::ranges::upper_bound(variants, m_shown.ranking);
                m_shown.ranking = next == variants.end() ? variants.front() : *next;
            };
            addButton(staying(tr("Variant"), turn), besideTitleOf(m_scoresCard, 140))
                .setId("variant");
        }
        const std::vector<Rect> rows = scoreRowsIn(view::insideTitledCard(m_scoresCard));
        const std::vector<profile::Score> scores = services().profile.bestScores(m_shown.ranking);
        for (int place = 0; place < std::ssize(scores); ++place) {
            const auto paint = [this, place](Canvas& canvas, const Rect& row, bool focused) {
                if (focused) {
                    drawRowFocus(canvas, art(), row);
                }
                drawScoreRow(canvas, art(), row, services().profile, m_shown.ranking, place);
            };
            addTile({tr("Watch"), [this, score = scores[place]] { return watchProofOf(score); }},
                    rows[place], paint);
        }
        m_scoreCount = static_cast<int>(scores.size());
    }

    void addGames() {
        const auto toggle = [this] {
            m_shown.showsAbandoned = !m_shown.showsAbandoned;
            m_shown.chosenGame = 0;
            gather();
        };
        const auto paint = [this](Canvas& canvas, const Rect& bounds, bool focused) {
            buttonPainter(services(),
                          m_shown.showsAbandoned ? tr("Hide abandoned") : tr("Show abandoned"),
                          "A")(canvas, bounds, focused);
        };
        addTile(staying(tr("Confirm"), toggle, Key::A), besideTitleOf(m_gamesCard, 250), paint)
            .setId("abandoned");
        const Rect list = view::inset(view::insideTitledCard(m_gamesCard), -10, -2).moved({0, 4});
        engine::Widget& games = form().add<GameList>(art(), list, m_listed, m_shown.chosenGame,
                                                     [this](const PastGame& game) { open(game); });
        games.setId(listId);
        addPageTurns([this, &games](int step) {
            if (form().isFocusOn(listId)) {
                games.scroll(-step);
            } else {
                turnTabs(step);
            }
        });
    }

    [[nodiscard]] Route here() const { return routes::records(backRoute()); }

    std::optional<Route> watchProofOf(const profile::Score& score) {
        if (const replay::SharedReplay proof = services().profile.proofOf(score)) {
            return routes::watch(proof, here());
        }
        services().tell(tr("No replay bears this score out."));
        return std::nullopt;
    }

    void open(const PastGame& game) try {
        goTo(routes::pastGame(game, profile::verifyReplay(game.file), here()));
    } catch (const engine::FileError& error) {
        services().tell(error.what());
    }

    [[nodiscard]] bool chartsImported() const {
        return m_shown.chartsImported && m_newestImport != nullptr;
    }

    [[nodiscard]] bool isCharted(const PastGame& game) const {
        if (chartsImported()) {
            // Only games of one length can be compared, and a race only if it was finished.
            const rules::GameSpec& spec = game.header.spec;
            return game.result.kind == replay::Kind::Imported && game.showsSkill() &&
                   spec.goal == m_newestImport->header.spec.goal &&
                   (!spec.mode->isRace() || game.result.state == rules::State::Won);
        }
        if (isRanked()) {
            return profile::isRanked(game.header.spec, game.result) &&
                   game.score().ranking == m_shown.ranking;
        }
        return game.result.kind == replay::Kind::Game && game.result.state != rules::State::Playing;
    }

    void gather() {
        m_listed.clear();
        m_charted.clear();
        m_inMode = {};
        m_inAll = {};
        m_newestImport = nullptr;
        for (const PastGame& game : m_history.games()) {
            m_inAll.add(game);
            if (tabOf(game.header.spec.mode) != &mode()) {
                continue;
            }
            m_inMode.add(game);
            if (m_shown.showsAbandoned || !isAbandoned(game)) {
                m_listed.push_back(&game);
            }
            if (m_newestImport == nullptr && game.result.kind == replay::Kind::Imported) {
                m_newestImport = &game;
            }
        }
        for (const PastGame& game : m_history.games()) {
            if (tabOf(game.header.spec.mode) == &mode() && isCharted(game)) {
                m_charted.push_back(&game);
            }
        }
        std::ranges::reverse(m_charted);
        m_measured = 0;
    }

    [[nodiscard]] bool isMeasuring() const {
        return m_shown.measure == Measure::Finesse && m_measured < m_charted.size();
    }

    void reportProblems() const {
        constexpr std::size_t mostReported = 3;
        const std::span problems(m_history.problems());
        for (const std::string& problem : problems.first(std::min(problems.size(), mostReported))) {
            services().profile.report(problem);
        }
    }

    void drawBody(Canvas& canvas) const override {
        drawTotals(canvas);
        drawCard(canvas, art(), m_tabCard);
        drawChart(canvas);
        if (isRanked()) {
            const std::vector<Rect> rows =
                scoreRowsIn(drawTitledCard(canvas, art(), m_scoresCard, tr("Best scores")));
            for (int place = m_scoreCount; place < profile::tableSize; ++place) {
                drawScoreRow(canvas, art(), rows[place], services().profile, m_shown.ranking,
                             place);
            }
        }
        const Rect list = drawTitledCard(canvas, art(), m_gamesCard, tr("Games"));
        if (m_listed.empty() && !m_isReading) {
            view::drawParagraph(canvas, tr("No games yet. Every game that you play is kept here."),
                                Rect::around(list.centre(), {list.width, 40}),
                                art().plain(15).aligned(Align::Centre));
        }
    }

    void drawTotals(Canvas& canvas) const {
        Rect rest = header();
        const Rect card = view::cutRight(rest, std::min(rest.width - 190, 560.0F));
        drawCard(canvas, art(), card);
        const std::vector<Rect> lines = view::gridIn(view::inset(card, 14, 7), 2, 1, 0);
        const engine::TextStyle style = art().plain(13).aligned(Align::Right);
        view::drawLine(canvas, fmt::format("{}: {}", tr(mode().title), textOf(m_inMode)), lines[0],
                       style.in(theme().text));
        view::drawLine(canvas, fmt::format("{}: {}", tr("All"), textOf(m_inAll)), lines[1], style);
    }

    void drawChart(Canvas& canvas) const {

        drawCard(canvas, art(), m_chartCard);
        Rect area = view::insideTitledCard(m_chartCard);
        const profile::Ranking ranking =
            chartsImported() ? profile::Ranking{m_newestImport->header.spec.mode} : m_shown.ranking;
        const std::string variant =
            ranking != profile::Ranking{&mode()} ? " · " + titleOf(ranking) : "";
        view::cutTop(area, m_newestImport != nullptr ? 38 : 0);
        const Rect title = view::cutTop(area, 30);
        view::drawLabel(canvas, titleOf(m_shown.measure, *ranking.mode) + variant, title,
                        art().label());
        if (m_shown.measure == Measure::Accuracy) {
            drawHabits(canvas, view::cutBottom(area, 104, 6));
        }
        if (m_isReading || isMeasuring()) {
            view::drawLine(canvas, tr("Reading your games…"), area,
                           art().plain(16).aligned(Align::Centre));
        } else if (m_charted.empty()) {
            view::drawParagraph(canvas, tr("Finish a game, and your results are charted here."),
                                Rect::around(area.centre(), {area.width, 40}),
                                art().plain(16).aligned(Align::Centre));
        } else {
            view::Chart chart =
                progressChartOf(m_charted, m_shown.measure, m_shown.finesse, m_reviews, theme());

            view::ChartLayout(art(), chart, area).draw(canvas);
        }
    }

    void drawHabits(Canvas& canvas, Rect area) const {
        view::drawLabel(canvas,
                        m_isReviewing ? tr("Reading your games…") : tr("Your costliest habits"),
                        view::cutTop(area, 26), art().label());
        view::Figures lines;
        for (const coach::Habit& habit :
             m_reviews.habitsIn(learn::recentGamesIn(m_history)).costliest()) {
            lines.emplace_back(coach::titleOf(habit.kind),
                               engine::counted(habit.count, "{} time", "{} times"));
        }
        view::drawFigureList(canvas, art(), area, lines);
    }

    [[nodiscard]] view::Hints formHints() const override {
        view::Hints hints = PageScreen::formHints();
        if (!services().input.isOnPad() && m_listed.size() > 1) {
            hints.insert(hints.end() - 1, {pageCaps(), tr("Page")});
        }
        return hints;
    }

    RecordsView& m_shown;
    std::vector<const rules::Mode*> m_tabs = rules::mainSoloModes();
    profile::History m_history;
    bool m_isReading = true;
    /// The finesse of so many of the charted games is known.
    std::size_t m_measured = 0;
    learn::ReviewLedger& m_reviews;
    bool m_isReviewing = false;
    /// The list has the newest game first, and the chart the oldest.
    GameList::Games m_listed;
    GameList::Games m_charted;
    /// This is null unless the mode has an imported game.
    const PastGame* m_newestImport = nullptr;
    profile::Totals m_inMode;
    profile::Totals m_inAll;
    int m_scoreCount = 0;
    Rect m_tabCard;
    Rect m_chartCard;
    Rect m_scoresCard;
    Rect m_gamesCard;
};

} // namespace

Route routes::records(const Route& back) {
    return routeTo<RecordsScreen>("records", back);
}

} // namespace screens
