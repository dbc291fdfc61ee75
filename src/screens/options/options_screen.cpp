#include "engine/ui/segments.hpp"
#include "screens/shell/page_screen.hpp"
#include "screens/shell/presentation.hpp"
#include "screens/shell/screens.hpp"

#include <glm/common.hpp>

namespace screens {
namespace {

enum class Tab : std::uint8_t { Sound, Look, Display, Access, Game, Controls };

/// Each tab but the last shows the settings from one of these up to the next.
constexpr std::array firstOnTab{
    Setting::MusicVolume, Setting::SmoothFall,        Setting::FullScreen,       Setting::Palette,
    Setting::Countdown,   Setting::ClassicStartLevel, Setting::ClassicStartLevel};

class OptionsScreen final : public PageScreen {
public:
    explicit OptionsScreen(Context& context)
        : PageScreen(context, tr("Options"), context.afterOptions) {
        fillForm();
    }

    std::optional<Next> handle(const Event& event) override {
        const Tab tabBefore = tab();
        const int languageBefore = language();
        const std::optional<Next> next = PageScreen::handle(event);
        if (language() != languageBefore) {
            retranslate();
        } else if (tab() != tabBefore) {
            fillForm();
        }
        return next;
    }

private:
    [[nodiscard]] Tab tab() const { return static_cast<Tab>(context().optionsTab); }
    [[nodiscard]] int language() const {
        return context().profile.settings().value(Setting::Language);
    }
    [[nodiscard]] Rect nextRow() const { return row(static_cast<float>(form().size()) + 0.5F); }

    /// The labels are made now, before Presentation would notice the change.
    void retranslate() {
        const std::size_t focus = form().focusIndex();
        useLanguageOf(context().profile.settings());
        setTitle(tr("Options"));
        fillForm();
        form().setFocus(focus);
    }

    void fillForm() {
        context().musicWanted = tab() == Tab::Sound;
        clearForm();
        form().add<engine::Segments>(
            "", row(0),
            std::vector<std::string>{tr("Sound"), tr("Look"), tr("Display"), tr("Access"),
                                     tr("Game"), tr("Controls")},
            engine::BoundValue{[this] { return context().optionsTab; },
                               [this](int index) { context().optionsTab = index; }});
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.setting >= firstOnTab.at(context().optionsTab) &&
                info.setting < firstOnTab.at(context().optionsTab + 1)) {
                addSetting(info.setting, nextRow());
            }
        }
        if (tab() == Tab::Controls) {
            addLink(tr("Handling"), nextRow(), Next::Handling);
            addLink(tr("Keyboard"), nextRow(), Next::Keyboard);
            addLink(tr("Gamepad"), nextRow(), Next::Gamepad);
            addLink(tr("Two players: the left one"), nextRow(), Next::FirstPlayer);
            addLink(tr("Two players: the right one"), nextRow(), Next::SecondPlayer);
        }
        addLink(tr("Back"), lastRow(), context().afterOptions);
    }

    void drawBody(Canvas& canvas) const override {
        canvas.fill({body.left, row(1.2F).top, body.width, 1}, theme().cardEdge);
        view::drawParagraph(
            canvas,
            tab() == Tab::Controls
                ? tr("Handling is how held keys move a piece. The others set what each key does.")
                : settingDescription(),
            row(6.8F).grown(-8).moved({19, 0}), art().plain(15));
        if (tab() == Tab::Look || tab() == Tab::Access) {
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
};

} // namespace

ScreenPointer optionsScreen(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace screens
