#include "notation/notation.hpp"
#include "profile/settings/language.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/presentation.hpp"
#include "screens/shell/routes.hpp"
#include "view/board/excerpt.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/scene/scenes.hpp"
#include "view/theme/look.hpp"

#include <algorithm>
#include <tuple>

namespace screens {
namespace {

struct OptionsTab {
    std::string title;
    std::vector<Setting> settings{};
    /// The tab lists the screens for the controls, in place of settings.
    bool linksToControls = false;
};

std::vector<OptionsTab> optionsTabs() {
    using enum Setting;
    return {{.title = tr("Sound"), .settings = {MusicVolume, EffectsVolume, MusicTrack}},
            {.title = tr("Look"), .settings = {Scene, BlockStyle, SmoothFall, Ghost, Preview}},
            {.title = tr("Display"), .settings = {FullScreen, Vsync, FrameCap, Quality, Language}},
            {.title = tr("Access"),
             .settings = {Palette, Patterns, HighContrast, ReducedMotion, LargeText}},
            {.title = tr("Game"),
             .settings = {Countdown, InstantRestart, ShowTime, ShowPace, ShowKeys, ShowFinesse,
                          KeysEverywhere, PlayerName, NameElsewhere}},
            {.title = tr("Controls"), .linksToControls = true}};
}

class OptionsScreen final : public PageScreen {
public:
    OptionsScreen(Services& services, const Route& back)
        : PageScreen(services, tr("Options"), back) {}

    std::optional<Route> handle(const Event& event) override {

        const int languageBefore = language();
        std::optional<Route> next = PageScreen::handle(event);
        if (language() != languageBefore) {
            retranslate();
        }
        return next;
    }

    [[nodiscard]] Ambience ambience() const override {
        return {.music = form().isFocusOn(infoOf(Setting::MusicTrack).key) ? Soundtrack::Game
                                                                           : Soundtrack::Quiet};
    }

private:
    [[nodiscard]] int tabIndex() const { return services().memory.optionsTab; }
    [[nodiscard]] const OptionsTab& tab() const { return m_tabs.at(tabIndex()); }
    [[nodiscard]] int language() const {
        return services().profile.settings().value(Setting::Language);
    }

    /// The labels are made now, before Presentation would notice the change.
    void retranslate() {
        useLanguageOf(services().profile.settings());
        setTitle(tr("Options"));
        rebuild();
    }

    void build() override {
        Rect rest = body();
        m_tabCard = view::cutTop(rest, 50, view::cardGap);
        // The scene stays in view below the cards, since it is one of the options.
        std::tie(m_list, m_side) = split(view::cutTop(rest, isTall() ? 808 : 520), 0.64F, 520);
        m_tabs = optionsTabs();
        std::vector<std::string> titles(m_tabs.size());
        std::ranges::transform(m_tabs, titles.begin(), &OptionsTab::title);
        addTabs(m_tabCard.grown(-3), titles,
                {[this] { return tabIndex(); },
                 [this](int index) { services().memory.optionsTab = index; }});
        Rect rows = m_list.grown(-view::cardPadding);
        for (const Setting setting : tab().settings) {
            addSetting(setting, nextRow(rows));
        }
        if (tab().linksToControls) {
            addControlLinks(rows);
        }
    }

    void addControlLinks(Rect rows) {
        using profile::Device;
        const Route here = routes::options(backRoute());
        const auto link = [&](const std::string& label, const Route& route) {
            addButton({label, [route] { return route; }}, nextRow(rows));
        };
        link(tr("Handling"), routes::handling(here));
        link(tr("Keyboard"), routes::bindings(Device::Keyboard, here));
        link(tr("Gamepad"), routes::bindings(Device::Pad, here));
        link(tr("Two players: the left one"), routes::bindings(Device::LeftHalf, here));
        link(tr("Two players: the right one"), routes::bindings(Device::RightHalf, here));
    }

    void drawBody(Canvas& canvas) const override {
        drawCard(canvas, art(), m_tabCard);
        drawCard(canvas, art(), m_list);
        drawCaption(
            canvas, m_list,
            tab().linksToControls
                ? tr("Handling is how held keys move a piece. The others set what each key does.")
                : settingDescription());
        drawSample(canvas, drawTitledCard(canvas, art(), m_side, tr("Sample")));
    }

    /// A small stack with every kind of piece in it shows what the settings do.
    void drawSample(Canvas& canvas, const Rect& area) const {
        const rules::Well well = notation::wellFromRows(
            {"J.......OO", "JJJ...LLOO", "ZZSS.SSL.I", "#ZZ#SS#L.I", "########.I", "########.I"},
            rules::standardWidth);
        const rules::Piece piece = rules::spawned(rules::PieceKind::T, 8);
        drawExcerpt(canvas, art(), area,
                    {.rules = rules::modernRules,
                     .well = well,
                     .piece = piece,
                     .dimsStack = false,
                     .hasGhost = services().profile.settings().isOn(Setting::Ghost)},
                    11, theme().wellRim);
    }

    Rect m_tabCard;
    Rect m_list;
    Rect m_side;
    std::vector<OptionsTab> m_tabs;
};

} // namespace

Route routes::options(const Route& back) {
    return routeTo<OptionsScreen>("options", back);
}

} // namespace screens
