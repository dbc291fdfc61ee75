#include "learn/lessons/lesson_file.hpp"
#include "learn/menus.hpp"
#include "notation/fumen.hpp"
#include "notation/notation.hpp"
#include "rules/rule_set/presets.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/play/second_try.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/routes.hpp"
#include "screens/shell/screen.hpp"
#include "screens/shell/services.hpp"
#include "view/board/well_view.hpp"
#include "view/game_view.hpp"
#include "view/layout/cuts.hpp"
#include "view/panels/cards.hpp"
#include "view/panels/hints.hpp"
#include "view/panels/lettering.hpp"
#include "view/panels/piece_box.hpp"
#include "view/panels/play_layout.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <cmath>
#include <memory>
#include <span>

namespace screens {
namespace {

using rules::Block;
using rules::PieceKind;

constexpr int brushCount = static_cast<int>(Block::Empty);

/// Sets up a position in the current game of Zen.
class EditorScreen final : public Screen {
public:
    EditorScreen(Services& services, std::shared_ptr<SecondTry> secondTry)
        : m_services(services), m_secondTry(std::move(secondTry)),
          m_position(services.current.session().game().position()) {
        assert(services.current.session().game().flags().allowsPositions);
        services.current.session().pause(services.input.now);
    }

    std::optional<Route> handle(const Event& event) override {
        if (const auto* const down = event.as<engine::KeyDown>()) {
            return press(*down);
        }
        if (const auto* const typed = event.as<engine::TextTyped>()) {
            type(typed->text.front());
        } else if (const auto* const pasted = event.as<engine::TextPasted>()) {
            return paste(pasted->text);
        } else if (const auto* const click = event.as<engine::MouseDown>()) {
            clickAt(inUnits(click->at), click->button == engine::MouseButton::Right);
        } else if (const auto* const move = event.as<engine::MouseMoved>()) {
            dragTo(inUnits(move->at));
        } else if (event.as<engine::MouseUp>() != nullptr) {
            m_dragPaint.reset();
        }
        return std::nullopt;
    }

    [[nodiscard]] Ambience ambience() const override { return {.showsBoard = true}; }

    [[nodiscard]] view::Hints hints() const override {
        const auto cap = [this](Key key) { return capOf(m_services, key); };
        if (m_services.input.device == profile::Device::Pad) {
            return {{{cap(Key::PadA)}, tr("Paint")},
                    {{cap(Key::PadLB)}, tr("Colour")},
                    {{cap(Key::PadRB), cap(Key::PadLT)}, tr("Queue")},
                    {{cap(Key::PadY)}, tr("Hold")},
                    {{cap(Key::PadX)}, tr("Clear")},
                    {{cap(Key::PadRT)}, tr("Save a lesson")},
                    {{cap(Key::PadStart)}, tr("Play")},
                    {{cap(Key::PadB)}, tr("Cancel")}};
        }
        std::vector<view::KeyCap> letters;
        for (const Key key : {Key::I, Key::O, Key::T, Key::J, Key::L, Key::S, Key::Z}) {
            letters.push_back(shortcutCapOf(key));
        }
        return {{{cap(Key::Space)}, tr("Paint")},
                {{cap(Key::Tab)}, tr("Colour")},
                {letters, tr("Queue")},
                {{shortcutCapOf(Key::H)}, tr("Hold")},
                {{cap(Key::Delete)}, tr("Clear")},
                {{shortcutCapOf(Key::C)}, tr("Copy fumen")},
                {{shortcutCapOf(Key::V)}, tr("Paste fumen")},
                {{shortcutCapOf(Key::W)}, tr("Save a lesson")},
                {{confirmCap(m_services)}, tr("Play")},
                {{backCap(m_services)}, tr("Cancel")}};
    }

    void draw(Canvas& canvas) const override {
        const view::Art& art = m_services.art;
        const view::PlayLayout places = layout();
        canvas.setView(places.board.view);
        const view::WellView well(canvas, art, places.board);
        well.drawFrame(0);
        well.drawGrid();
        well.drawStack(m_position.well);
        canvas.outline(places.board.rectOf(m_cursor), art.theme().text, 4, 2);

        canvas.setView(places.page);
        drawModeTitle(canvas, art, places, tr("Board editor"));
        const std::array held{m_position.hold.value_or(PieceKind::I)};
        drawPieceBox(canvas, art,
                     {tr("HOLD"), *places.hold, std::span(held).first(m_position.hold ? 1 : 0)});
        drawPieceBox(canvas, art, {tr("QUEUE"), places.next, m_position.pieces()});
        drawCard(canvas, art, places.skills);
        const std::vector<Rect> brushes = swatchesOf(places);
        for (int brush = 0; brush < brushCount; ++brush) {
            art.drawBlock(canvas, static_cast<Block>(brush), brushes[brush]);
        }
        canvas.outline(brushes[static_cast<int>(m_brush)].grown(5), art.theme().accent, 8, 2);
        Rect room = places.goals;
        const Rect help = view::cutBottom(room, std::min(room.height, 190.0F));
        drawCard(canvas, art, help);
        view::drawParagraphWithin(
            canvas,
            tr("Click the hold to change it. A click on the queue adds the piece that "
               "you paint with. The right button erases."),
            help.grown(-16), art.plain(15));
    }

private:
    [[nodiscard]] view::PlayLayout layout() const {
        return {m_services.current.session().game().spec(), m_services.input.page(),
                areaAbove(m_services, hints())};
    }
    [[nodiscard]] Vec2 inUnits(engine::Pointer at) const {
        return layout().page.toUnits(Vec2(at.x, at.y));
    }

    static std::vector<Rect> swatchesOf(const view::PlayLayout& places) {
        std::vector<Rect> swatches =
            view::gridIn(places.skills.grown(-14), brushCount, places.hasRows ? brushCount : 2, 0);
        for (Rect& swatch : swatches) {
            swatch = Rect::around(swatch.centre(), {34, 34});
        }
        return swatches;
    }

    std::optional<Route> press(const engine::KeyDown& down) {
        const Key key = down.key == Key::PadA ? Key::Space : menuKeyOf(down);
        if (isArrow(key)) {
            m_cursor = {
                std::clamp(m_cursor.x + engine::directionOf(key), 0, m_position.well.width() - 1),
                std::clamp(m_cursor.y + riseOf(key), 0, rules::visibleRows - 1)};
        }
        if (down.repeat) {
            return std::nullopt;
        }
        if (down.shortcut && (key == Key::C || key == Key::V)) {
            type(engine::characterOn(key));
        }
        switch (key) {
        case Key::Space: m_position.well.set(m_cursor, paintFor(m_cursor)); break;
        case Key::Tab:
        case Key::PadLB:
            m_brush = static_cast<Block>((static_cast<int>(m_brush) + 1) % brushCount);
            break;
        case Key::PadY: cycleHold(); break;
        case Key::PadRT: saveLesson(); break;
        case Key::PadRB: type(notation::letterOf(m_brush)); break;
        case Key::Backspace:
        case Key::PadLT: shortenQueue(); break;
        case Key::Delete: m_position.well = rules::Well(m_position.well.width()); break;
        case Key::Escape: return routes::pause(m_secondTry);
        default: break;
        }
        if (engine::isEnter(key) || key == Key::PadStart) {
            return play();
        }
        return std::nullopt;
    }

    void type(char letter) {
        const int small = std::tolower(static_cast<unsigned char>(letter));
        if (const std::optional<PieceKind> kind = notation::pieceKindOf(letter)) {
            // As in a text field, the first letter replaces what was on offer.
            if (!m_queueEdited) {
                m_position.queueLength = 0;
            }
            m_queueEdited = true;
            if (m_position.queueLength == std::ssize(m_position.queue)) {
                m_services.tell(tr("The queue has room for {} pieces.", m_position.queueLength));
            }
            m_position.addToQueue(*kind);
        } else if (small == 'h') {
            cycleHold();
        } else if (small == 'c') {
            copy();
        } else if (small == 'w') {
            saveLesson();
        } else if (small == 'v') {
            m_services.window.requestPaste();
        }
    }

    void clickAt(Vec2 at, bool erases) {
        for (int brush = 0; brush < brushCount; ++brush) {
            if (swatchesOf(layout())[brush].grown(8).contains(at)) {
                m_brush = static_cast<Block>(brush);
            }
        }
        if (const std::optional<rules::Cell> cell = cellAt(at, layout().well)) {
            m_dragPaint = erases ? Block::Empty : paintFor(*cell);
            m_pointer = at;
            dragTo(at);
        } else if (layout().hold->contains(at) && erases) {
            m_position.hold.reset();
        } else if (layout().hold->contains(at)) {
            cycleHold();
        } else if (layout().next.contains(at) && erases) {
            shortenQueue();
        } else if (layout().next.contains(at)) {
            type(notation::letterOf(m_brush));
        }
    }

    /// The pointer is followed in steps, as a quick hand crosses several cells between two events.
    void dragTo(Vec2 at) {
        constexpr int steps = 64;
        const Rect well = layout().well;
        for (int step = 1; step <= steps; ++step) {
            if (const std::optional<rules::Cell> cell =
                    cellAt(glm::mix(m_pointer, at, static_cast<float>(step) / steps), well)) {
                m_cursor = *cell;
                m_position.well.set(*cell, m_dragPaint.value_or(m_position.well.at(*cell)));
            }
        }
        m_pointer = at;
    }

    std::optional<rules::Cell> cellAt(Vec2 at, const Rect& well) const {
        const float side = well.height / rules::visibleRows;
        const rules::Cell cell{static_cast<int>(std::floor((at.x - well.left) / side)),
                               static_cast<int>(std::floor((well.bottom() - at.y) / side))};
        return cell.y < rules::visibleRows && rules::Well(m_position.well.width()).isFree(cell)
                   ? std::optional(cell)
                   : std::nullopt;
    }

    [[nodiscard]] Block paintFor(rules::Cell cell) const {
        return m_position.well.at(cell) == m_brush ? Block::Empty : m_brush;
    }

    void cycleHold() {
        const int next = m_position.hold ? static_cast<int>(*m_position.hold) + 1 : 0;
        m_position.hold = next < rules::pieceKindCount ? std::optional(static_cast<PieceKind>(next))
                                                       : std::nullopt;
    }

    void shortenQueue() {
        m_position.queueLength = std::max(m_position.queueLength - 1, 0);
        m_queueEdited = true;
    }

    void copy() const try {
        m_services.window.copyText(notation::fumenOf(m_position));
        m_services.tell(tr("The position was copied as a fumen code."));
    } catch (const std::invalid_argument& error) {
        m_services.tell(tr("Nothing was copied: {}", error.what()));
    }

    std::optional<Route> paste(std::string_view text) try {
        const notation::Fumen fumen = notation::fumenIn(text);
        if (fumen.pages.size() > 1) {
            return routes::pages(fumen, routes::menu());
        }
        m_position = fumen.pages.front().position();
        if (const std::string remark = learn::remarkOn(fumen, 0); !remark.empty()) {
            m_services.tell(remark);
        }
        return std::nullopt;
    } catch (const std::invalid_argument& error) {
        m_services.tell(tr("Nothing was pasted: {}", error.what()));
        return std::nullopt;
    }

    void saveLesson() const try {
        if (const auto file = learn::saveAsLesson(m_position, m_services.profile)) {
            m_services.tell(tr("The lesson was saved as {}", file->string()));
        }
    } catch (const std::exception& error) {
        m_services.tell(error.what());
    }

    Route play() {
        m_services.current.session().setUp(m_position);
        return routes::play(m_secondTry);
    }

    Services& m_services;
    /// The editor only hands this back to the play screen.
    std::shared_ptr<SecondTry> m_secondTry;
    rules::Position m_position;
    Block m_brush = Block::Garbage;
    rules::Cell m_cursor;
    Vec2 m_pointer{0, 0};
    /// The mouse paints this block while its button is down.
    std::optional<Block> m_dragPaint;
    bool m_queueEdited = false;
};

} // namespace

Route routes::editor(const std::shared_ptr<SecondTry>& secondTry) {
    return routeTo<EditorScreen>("editor", secondTry);
}

} // namespace screens
