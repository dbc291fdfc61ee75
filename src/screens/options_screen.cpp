#include "engine/ui/segments.hpp"
#include "screens/page_screen.hpp"
#include "screens/screens.hpp"

namespace screens {
namespace {

/// Each but the last shows the section of config.xml that has its name.
enum class Tab : std::uint8_t { Sound, Video, Game, Controls };
constexpr std::array<std::string_view, 4> sections{"sound.", "video.", "game.", "controls."};

class OptionsScreen final : public PageScreen {
public:
    explicit OptionsScreen(Context& context)
        : PageScreen(context, "Options", context.afterOptions) {
        fillForm();
    }

    std::optional<Next> handle(const Event& event) override {
        const Tab before = tab();
        const std::optional<Next> next = PageScreen::handle(event);
        if (tab() != before) {
            fillForm();
        }
        return next;
    }

private:
    [[nodiscard]] Tab tab() const { return static_cast<Tab>(context().optionsTab); }
    [[nodiscard]] Rect nextRow() const { return row(static_cast<float>(form().size()) + 0.5F); }

    void fillForm() {
        context().musicWanted = tab() == Tab::Sound;
        clearForm();
        form().add<engine::Segments>(
            "", row(0), std::vector<std::string>{"Sound", "Video", "Game", "Controls"},
            engine::BoundValue{[this] { return context().optionsTab; },
                               [this](int index) { context().optionsTab = index; }});
        for (const profile::SettingInfo& info : profile::settingTable()) {
            if (info.key.starts_with(sections.at(context().optionsTab))) {
                addSetting(info.setting, nextRow());
            }
        }
        if (tab() == Tab::Controls) {
            addLink("Handling", nextRow(), Next::Handling);
            addLink("Keyboard", nextRow(), Next::Keyboard);
            addLink("Gamepad", nextRow(), Next::Gamepad);
            addLink("Two players: the left one", nextRow(), Next::FirstPlayer);
            addLink("Two players: the right one", nextRow(), Next::SecondPlayer);
        }
        addLink("Back", lastRow(), context().afterOptions);
    }

    void drawBody(Canvas& canvas) const override {
        canvas.fill({body.left, row(1.2F).top, body.width, 1}, view::palette::cardEdge);
        drawText(canvas,
                 tab() == Tab::Controls
                     ? "Handling is how held keys move a piece. The others set what each key does."
                     : settingDescription(),
                 row(7.8F).at(0.045F, 0.5F), art().plain(15));
    }
};

} // namespace

ScreenPointer optionsScreen(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace screens
