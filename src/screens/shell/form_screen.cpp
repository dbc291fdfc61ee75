#include "screens/shell/form_screen.hpp"

#include "screens/shell/key_names.hpp"
#include "screens/shell/menu_sounds.hpp"
#include "view/sound/cues.hpp"

#include <utility>

namespace screens {

void FormScreen::begin(const std::optional<Cursor>& cursor) {
    build();
    if (cursor) {
        cursor->putOn(m_form);
    }
}

std::optional<Route> FormScreen::handle(const Event& event) {
    std::optional<Route> next = respondTo(event);
    if (std::exchange(m_isStale, false)) {
        rebuild();
    }
    return next;
}

std::optional<Route> FormScreen::respondTo(const Event& event) {
    if (event.as<engine::Resized>() != nullptr) {
        rebuild();
    }
    if (m_overlay) {
        return m_overlay->handle(event);
    }
    const Event menuEvent = menuEventOf(event);
    const bool isTyping = m_form.size() > 0 && m_form.focused().isTyping();
    if (m_back && menuEvent.isPress(Key::Escape) && !isTyping) {
        m_services.sounds.play(view::Effect::MenuBack);
        return m_back;
    }
    for (const Action& action : m_shortcuts) {
        if (event.isPressMeaning(action.key) && (!isTyping || engine::isOnPad(action.key))) {
            m_services.sounds.play(view::Effect::MenuAccept);
            return action.perform();
        }
    }
    playFeedback(m_services.sounds, m_form.handle(menuEvent, m_services.input.page().view));
    return std::exchange(m_next, std::nullopt);
}

void FormScreen::draw(Canvas& canvas) const {
    drawBehindForm(canvas);
    m_form.draw(canvas, art().widgetTheme());
    if (m_overlay) {
        m_overlay->draw(canvas);
    }
}

view::Hints FormScreen::hints() const {
    return m_overlay ? m_overlay->hints() : formHints();
}

Rect FormScreen::content() const {
    return m_services.input.page().content(view::HintBar::heightOf(isTall() ? 2 : 1));
}

engine::Widget& FormScreen::addTile(Action action, Rect bounds, Tile::Painter paint) {
    if (action.key != Key::Unknown) {
        addShortcut(action);
    }
    m_hasColumns = m_hasColumns || (m_form.size() > 0 && bounds.top == m_lastTile.top);
    m_lastTile = bounds;
    return m_form.add<Tile>(std::move(action.label), bounds, std::move(paint),
                            [this, perform = action.perform] { goTo(perform()); });
}

engine::Widget& FormScreen::addButton(Action action, Rect bounds, const std::string& keyCap) {
    Tile::Painter paint =
        buttonPainter(m_services, action.label,
                      action.key == Key::Unknown ? keyCap : shortcutCapOf(action.key).text);
    return addTile(std::move(action), bounds, std::move(paint));
}

engine::Widget& FormScreen::addPoster(Action action, Rect bounds,
                                      std::function<view::Poster()> poster) {
    return addTile(
        std::move(action), bounds,
        [this, poster = std::move(poster)](Canvas& canvas, const Rect& card, bool focused) {
            drawPoster(canvas, art(), card, poster(), focused);
        });
}

Action FormScreen::closing(std::string label, const std::function<void()>& deed) {
    return staying(std::move(label), [this, deed] {
        deed();
        closeOverlay();
    });
}

void FormScreen::rebuild() {
    const engine::Form before =
        std::exchange(m_form, engine::Form(engine::Form::Navigation::ByPlace));
    m_shortcuts.clear();
    m_hasColumns = false;
    FormScreen::begin(Cursor::of(before));
    m_form.takeGripOf(before);
}

view::Hints FormScreen::formHints() const {
    view::Hints hints;
    if (m_form.size() > 0) {
        const engine::Widget& focused = m_form.focused();
        if (focused.isTyping()) {
            return {{{confirmCap(m_services)}, tr("Confirm")},
                    {{backCap(m_services)}, tr("Cancel")}};
        }
        const bool changesValue = focused.takesArrow(Key::Left);
        if (m_form.size() > 1) {
            hints.push_back(
                {m_hasColumns && !changesValue ? arrowCaps() : upAndDownCaps(), tr("Choose")});
        }
        if (changesValue) {
            hints.push_back({leftAndRightCaps(), tr("Change")});
        } else {
            hints.push_back({{confirmCap(m_services)}, focused.label()});
        }
    }
    if (m_back) {
        hints.push_back({{backCap(m_services)}, tr("Back")});
    }
    return hints;
}

} // namespace screens
