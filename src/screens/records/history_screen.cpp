#include "engine/sys/calendar.hpp"
#include "engine/sys/language.hpp"
#include "engine/sys/text.hpp"
#include "engine/ui/segments.hpp"
#include "profile/history/history.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/routes.hpp"
#include "screens/versus/match_panels.hpp"
#include "view/panels/figures.hpp"

#include <fmt/format.h>

#include <optional>

namespace screens {
namespace {

using profile::PastGame;

constexpr int gamesOnPage = 10;
constexpr float gamePitch = 39;
constexpr float sideWidth = 264;
constexpr std::string_view tabsId = "tabs";

/// Up and Down belong to the list, and Left and Right to the tabs.
class HistoryScreen final : public PageScreen {
public:
    explicit HistoryScreen(Services& services)
        : PageScreen(services, tr("History"), routes::menu(), 960),
          m_history(services.profile.home()) {
        std::vector<std::string> titles;
        for (const rules::Mode* const mode : m_tabs) {
            titles.push_back(tr(mode->title));
        }
        form()
            .add<engine::Segments>(
                "", row(0), titles,
                engine::BoundValue{[this, &services] { return tabOf(services.memory.mode); },
                                   [this, &services](int index) {
                                       services.memory.mode = m_tabs.at(index);
                                       services.memory.historyFocus = 0;
                                       gather();
                                   }})
            .setId(tabsId);
        addBack();
    }

    std::optional<Route> handle(const Event& event) override {
        if (const auto* const down = event.as<engine::KeyDown>()) {
            const Key key = menuKeyOf(*down);
            if (engine::isEnter(key) && !down->repeat && form().isFocusOn(tabsId)) {
                return open();
            }
            if (engine::directionOf(key) != 0 || stepOf(key) != 0) {
                form().focusOn(tabsId);
            }
            if (stepOf(key) != 0) {
                choose(chosen() + stepOf(key));
                return std::nullopt;
            }
        } else if (const auto* const wheel = event.as<engine::WheelTurned>()) {
            choose(chosen() - wheel->notches * gamesOnPage);
            return std::nullopt;
        } else if (const auto* const move = event.as<engine::MouseMoved>()) {
            choose(gameAt(move->at).value_or(chosen()));
        } else if (const auto* const up = event.as<engine::MouseUp>();
                   up != nullptr && gameAt(up->at)) {
            choose(*gameAt(up->at));
            return open();
        }
        return PageScreen::handle(event);
    }

    std::optional<Route> update(Millis /*now*/) override {
        if (m_reading) {
            m_reading = m_history.readMore();
            gather();
            if (!m_reading) {
                services().log(fmt::format("history {}", m_history.games().size()));
                reportProblems();
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override {
        return m_reading ? engine::nextFrame : engine::forever;
    }

private:
    static std::vector<const rules::Mode*> modesOnTabs() {
        std::vector<const rules::Mode*> modes = rules::soloModes();
        modes.push_back(rules::modes::versus);
        return modes;
    }

    /// Matches share one tab, whatever their rules.
    [[nodiscard]] int tabOf(const rules::Mode* mode) const {
        const rules::Mode* const shown = mode->flags.contested ? rules::modes::versus : mode;
        return static_cast<int>(std::ranges::find(m_tabs, shown) - m_tabs.begin());
    }

    static int stepOf(Key key) {
        switch (key) {
        case Key::Up: return -1;
        case Key::Down: return 1;
        case Key::PageUp:
        case Key::PadLB: return -gamesOnPage;
        case Key::PageDown:
        case Key::PadRB: return gamesOnPage;
        default: return 0;
        }
    }

    static Rect lineAt(int place) {
        return {body.left, body.top + 54 + gamePitch * static_cast<float>(place), body.width,
                gamePitch};
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_games.size()); }
    [[nodiscard]] int chosen() const {
        return std::max(std::min(services().memory.historyFocus, count() - 1), 0);
    }
    [[nodiscard]] int firstShown() const { return chosen() / gamesOnPage * gamesOnPage; }
    [[nodiscard]] int countShown() const { return std::min(count() - firstShown(), gamesOnPage); }

    [[nodiscard]] std::optional<int> gameAt(engine::Pointer at) const {
        for (int place = 0; place < countShown(); ++place) {
            if (lineAt(place).contains(formView().toUnits(Vec2(at.x, at.y)))) {
                return firstShown() + place;
            }
        }
        return std::nullopt;
    }

    void choose(int index) {
        const int before = chosen();
        services().memory.historyFocus = std::max(std::min(index, count() - 1), 0);
        if (chosen() != before) {
            services().sounds.play(view::Effect::MenuMove);
        }
    }

    std::optional<Route> open() {
        if (m_games.empty()) {
            return std::nullopt;
        }
        try {
            const PastGame& game = *m_games[chosen()];
            Route next = routes::pastGame(game, profile::verifyReplay(game.file));
            services().sounds.play(view::Effect::MenuAccept);
            return next;
        } catch (const engine::FileError& error) {
            services().tell(error.what());
            return std::nullopt;
        }
    }

    void gather() {
        m_games.clear();
        m_inMode = {};
        m_inAll = {};
        for (const PastGame& game : m_history.games()) {
            m_inAll.add(game);
            if (tabOf(game.header.spec.mode) == tabOf(services().memory.mode)) {
                m_inMode.add(game);
                m_games.push_back(&game);
            }
        }
    }

    void reportProblems() const {
        constexpr std::size_t mostReported = 3;
        const std::span problems(m_history.problems());
        for (const std::string& problem : problems.first(std::min(problems.size(), mostReported))) {
            services().profile.report(problem);
        }
    }

    void drawBody(Canvas& canvas) const override {
        for (int place = 0; place < countShown(); ++place) {
            drawGame(canvas, lineAt(place), *m_games[firstShown() + place],
                     firstShown() + place == chosen());
        }
        const std::string footer =
            m_games.empty() ? tr("No games yet. Every game that you play is kept here.")
                            : tr("{} to {} of {}", firstShown() + 1, firstShown() + countShown(),
                                 engine::groupedDigits(count()));
        if (!m_games.empty() || !m_reading) {
            drawText(canvas, footer, lineAt(m_games.empty() ? 3 : gamesOnPage).at(0.5F, 0.4F),
                     art().plain(14).aligned(Align::Centre));
        }
        const float left = body.right() + 16;
        drawProgress(canvas, {left, body.top, sideWidth, 200});
        drawTotals(canvas, {left, body.top + 212, sideWidth, 148},
                   tr(services().memory.mode->title), m_inMode);
        drawTotals(canvas, {left, body.top + 372, sideWidth, 148}, tr("All modes"), m_inAll);
    }

    void drawGame(Canvas& canvas, const Rect& line, const PastGame& game, bool isChosen) const {
        if (isChosen) {
            canvas.fill(line.grown(-1), theme().focus, 8);
        }
        std::string notes = game.result.kind == replay::Kind::Game
                                ? ""
                                : tr(profile::nameOf(game.result.kind)) + "  ";
        if (game.result.state == rules::State::Playing) {
            notes += tr(game.outcome());
        }
        const auto at = [&line](float x) { return line.at(0, 0.5F) + Vec2(x, 0); };
        const engine::TextStyle name = art().plain(16).in(theme().text);
        const std::string date = engine::localTime(game.header.startedAt, "%Y-%m-%d  %H:%M");
        drawText(canvas, date, at(20), shrunkTo(146, date, art().plain(15)));
        drawText(canvas, shortenedTo(140, shownName(game), name), at(176), name);
        drawText(canvas, notes, at(324), art().plain(14).in(theme().feat));
        drawText(canvas, game.headline(), at(line.width - 20),
                 art().strong(18).aligned(Align::Right));
    }

    void drawProgress(Canvas& canvas, const Rect& card) const {
        constexpr std::size_t mostBars = 40;
        const rules::RankedBy measure = services().memory.mode->rankedBy;
        const bool isRace = measure == rules::RankedBy::Duration;
        std::vector<float> values;
        for (auto game = m_games.begin(); game != m_games.end() && values.size() < mostBars;
             ++game) {
            const replay::Result& result = (*game)->result;
            if (profile::isRanked((*game)->header.spec, result) ||
                (measure == rules::RankedBy::Nothing && result.kind == replay::Kind::Game)) {
                values.insert(values.begin(),
                              static_cast<float>(isRace ? result.time : result.score));
            }
        }
        const Rect inside = view::drawTitledCard(canvas, art(), card, tr("PROGRESS"));
        drawText(canvas,
                 isRace ? engine::counted(std::ssize(values), "Time in the last {} game",
                                          "Time in the last {} games")
                        : engine::counted(std::ssize(values), "Points in the last {} game",
                                          "Points in the last {} games"),
                 inside.at(0, 1) - Vec2(0, 10), art().plain(13));
        if (!values.empty()) {
            view::drawBars(canvas, art(),
                           {inside.left, inside.top + 4, inside.width, inside.height - 32}, values,
                           isRace ? std::ranges::min(values) : std::ranges::max(values));
        }
    }

    void drawTotals(Canvas& canvas, const Rect& card, std::string_view title,
                    const profile::Totals& totals) const {
        const std::int64_t minutes = totals.milliseconds / 60'000;
        view::drawFigureList(
            canvas, art(), view::drawTitledCard(canvas, art(), card, engine::upperCased(title)),
            {{tr("Games"), engine::groupedDigits(totals.games)},
             {tr("Lines"), engine::groupedDigits(totals.lines)},
             {tr("Pieces"), engine::groupedDigits(totals.pieces)},
             {tr("Time"),
              fmt::format("{} h {} min", engine::groupedDigits(minutes / 60), minutes % 60)}});
    }

    [[nodiscard]] view::Hints hints() const override {
        return {
            {"← →", tr("Mode")},
            {"↑ ↓", tr("Choose")},
            {services().input.device == profile::Device::Pad ? "LB RB" : "PgUp PgDn", tr("Page")},
            {confirmCap(services()), tr("Open")},
            {backCap(services()), tr("Back")}};
    }

    std::vector<const rules::Mode*> m_tabs = modesOnTabs();
    profile::History m_history;
    bool m_reading = true;
    /// These are the games of the mode that is shown.
    std::vector<const PastGame*> m_games;
    profile::Totals m_inMode;
    profile::Totals m_inAll;
};

} // namespace

Route routes::history() {
    return routeTo<HistoryScreen>("history");
}

} // namespace screens
