#include "engine/ui/segments.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/presentation.hpp"
#include "screens/shell/routes.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace screens {
namespace {

struct OptionsTab {
    std::string title;
    std::vector<Setting> settings{};
    /// The player hears or sees what the tab's settings do.
    bool playsMusic = false;
    bool showsPieces = false;
    /// The tab lists the screens for the controls, in place of settings.
    bool linksToControls = false;
};

std::vector<OptionsTab> optionsTabs() {
    using enum Setting;
    return {
        {.title = tr("Sound"),
         .settings = {MusicVolume, EffectsVolume, MusicTrack},
         .playsMusic = true},
        {.title = tr("Look"),
         .settings = {SmoothFall, Ghost, Preview, BlockStyle},
         .showsPieces = true},
        {.title = tr("Display"), .settings = {FullScreen, Vsync, FrameCap, Quality, Language}},
        {.title = tr("Access"),
         .settings = {Palette, Patterns, HighContrast, ReducedMotion, LargeText},
         .showsPieces = true},
        {.title = tr("Game"), .settings = {Countdown, ShowTime, ShowPace, ShowKeys, ShowFinesse}},
        {.title = tr("Controls"), .linksToControls = true}};
}

class OptionsScreen final : public PageScreen {
public:
    OptionsScreen(Services& services, const Route& back)
        : PageScreen(services, tr("Options"), back) {
        fillForm();
    }

    std::optional<Route> handle(const Event& event) override {
        const int tabBefore = tabIndex();
        const int languageBefore = language();
        std::optional<Route> next = PageScreen::handle(event);
        if (language() != languageBefore) {
            retranslate();
        } else if (tabIndex() != tabBefore) {
            fillForm();
        }
        return next;
    }

    [[nodiscard]] Ambience ambience() const override { return {.hasMusic = tab().playsMusic}; }

private:
    [[nodiscard]] int tabIndex() const { return services().memory.optionsTab; }
    [[nodiscard]] const OptionsTab& tab() const { return m_tabs.at(tabIndex()); }
    [[nodiscard]] int language() const {
        return services().profile.settings().value(Setting::Language);
    }
    [[nodiscard]] Rect nextRow() const { return row(static_cast<float>(form().size()) + 0.5F); }

    /// The labels are made now, before Presentation would notice the change.
    void retranslate() {
        const std::string focus = form().focused().id();
        useLanguageOf(services().profile.settings());
        setTitle(tr("Options"));
        fillForm();
        form().focusOn(focus);
    }

    void fillForm() {
        clearForm();
        m_tabs = optionsTabs();
        std::vector<std::string> titles(m_tabs.size());
        std::ranges::transform(m_tabs, titles.begin(), &OptionsTab::title);
        form().add<engine::Segments>(
            "", row(0), titles,
            engine::BoundValue{[this] { return tabIndex(); },
                               [this](int index) { services().memory.optionsTab = index; }});
        for (const Setting setting : tab().settings) {
            addSetting(setting, nextRow());
        }
        if (tab().linksToControls) {
            addControlLinks();
        }
        addBack();
    }

    void addControlLinks() {
        using profile::Device;
        const Route here = routes::options(backRoute());
        addLink(tr("Handling"), nextRow(), routes::handling(here));
        addLink(tr("Keyboard"), nextRow(), routes::bindings(Device::Keyboard, here));
        addLink(tr("Gamepad"), nextRow(), routes::bindings(Device::Pad, here));
        addLink(tr("Two players: the left one"), nextRow(),
                routes::bindings(Device::LeftHalf, here));
        addLink(tr("Two players: the right one"), nextRow(),
                routes::bindings(Device::RightHalf, here));
    }

    void drawBody(Canvas& canvas) const override {
        canvas.fill({body.left, row(1.2F).top, body.width, 1}, theme().cardEdge);
        view::drawParagraph(
            canvas,
            tab().linksToControls
                ? tr("Handling is how held keys move a piece. The others set what each key does.")
                : settingDescription(),
            row(6.8F).grown(-8).moved({19, 0}), art().plain(15));
        if (tab().showsPieces) {
            drawSamples(canvas);
        }
    }

    void drawSamples(Canvas& canvas) const {
        const float side = std::round(19 * canvas.view().scale) / canvas.view().scale;
        for (int index = 0; index < rules::pieceKindCount; ++index) {
            const auto kind = static_cast<rules::PieceKind>(index);
            const Vec2 corner = canvas.view().toUnits(
                glm::round(canvas.view().toPixels(row(8.9F).at(0, 0) + Vec2(27 + 82 * index, 0))));
            drawPieceAt(canvas, art(), rules::spawned(kind, 0).cells(), rules::blockOf(kind),
                        [&](rules::Cell cell) {
                            return Rect{corner.x, corner.y, side, side}.moved(
                                Vec2(cell.x - 3, -cell.y) * side);
                        });
        }
    }

    std::vector<OptionsTab> m_tabs;
};

} // namespace

Route routes::options(const Route& back) {
    return routeTo<OptionsScreen>("options", back);
}

} // namespace screens
