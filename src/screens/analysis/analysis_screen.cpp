#include "engine/sys/text.hpp"
#include "screens/analysis/board_cards.hpp"
#include "screens/analysis/prompts.hpp"
#include "screens/play/play_panels.hpp"
#include "screens/shell/key_names.hpp"
#include "screens/shell/launching.hpp"
#include "screens/shell/routes.hpp"
#include "view/scene/scenes.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

namespace screens {

namespace {

using learn::BoardOrder;

/// The analysis board. This joins it to the window's keys, mouse and clipboard.
class AnalysisScreen final : public Screen {
public:
    static Route route(const std::shared_ptr<learn::Board>& board, const Route& back) {
        return routeTo<AnalysisScreen>("analysis", board, back);
    }

    AnalysisScreen(Services& services, std::shared_ptr<learn::Board> board, Route back)
        : m_services(services), m_board(std::move(board)), m_back(std::move(back)) {
        m_board->open();
    }

    AnalysisScreen(const AnalysisScreen&) = delete;
    AnalysisScreen& operator=(const AnalysisScreen&) = delete;
    ~AnalysisScreen() override { m_board->close(); }

    std::optional<Route> handle(const Event& event) override try {
        // The key that opens a prompt must not be its first letter.
        if (std::exchange(m_hasJustAsked, false) && event.as<engine::TextTyped>() != nullptr) {
            return std::nullopt;
        }
        if (m_overlay) {
            return m_overlay->handle(event);
        }
        if (const auto* const down = event.as<engine::KeyDown>()) {
            return press(*down, event.time);
        }
        if (const auto* const click = event.as<engine::MouseDown>()) {
            return clickAt(m_services.input.onPage(click->at),
                           click->button == engine::MouseButton::Right, event.time);
        }
        follow(event);
        return std::nullopt;
    } catch (const std::logic_error& refusal) {
        m_services.tell(engine::capitalised(refusal.what()));
        return std::nullopt;
    }

    std::optional<Route> update(Millis now) override {
        m_idleTime = m_board->update(now);
        const coach::Engine::Findings* const findings = m_board->findings();
        const bool isFinal = findings != nullptr && findings->isFinal;
        if (isFinal && !m_wasFinal) {
            m_services.log("engine ready");
        }
        m_wasFinal = isFinal;
        return std::nullopt;
    }

    [[nodiscard]] Millis idleTime() const override { return m_idleTime; }

    [[nodiscard]] Ambience ambience() const override {
        return {.showsBoard = true, .mood = {&view::sceneOf(*m_board->analysis().spec().mode)}};
    }

    [[nodiscard]] view::Hints hints() const override {
        return m_overlay ? m_overlay->hints() : boardHints();
    }

    [[nodiscard]] const engine::TextField* textField() const override {
        return m_overlay ? m_overlay->textField() : nullptr;
    }

    void draw(Canvas& canvas) const override {
        cards().draw(canvas);
        if (m_overlay) {
            m_overlay->draw(canvas);
        }
    }

private:
    [[nodiscard]] const profile::Settings& settings() const {
        return m_services.profile.settings();
    }
    [[nodiscard]] BoardCards cards() const {
        return {m_services, *m_board, areaAbove(m_services, boardHints())};
    }

    [[nodiscard]] view::Hints boardHints() const {
        using enum BoardOrder;
        const std::vector<BoardOrder> orders =
            m_board->isEditing()
                ? std::vector{Paint, NextBrush, PutInPlay, Undo, Redo, More, EndEditing}
                : std::vector{StepBack,  StepOn,     FirstLine,     SecondLine,
                              ThirdLine, NextBranch, PerfectClears, ToggleEngine,
                              Comment,   CopyFumen,  More,          Back};
        view::Hints hints;
        if (m_services.input.isOnPad() && !m_board->isEditing()) {
            hints.push_back({{capOf(m_services, profile::Command::Undo),
                              capOf(m_services, profile::Command::Redo)},
                             labelOf(StepOn)});
        }
        for (const auto& [keys, meaning] :
             learn::hintsFor(orders, m_services.input.device, m_board->isEditing(), settings())) {
            view::Hint& hint = hints.emplace_back(view::Hint{{}, meaning});
            for (const Key key : keys) {
                // A binding is a place on the keyboard, and any other key goes by its letter.
                const bool isPlace = settings().commandOf(key) || engine::isOnPad(key);
                hint.caps.push_back(isPlace ? capOf(m_services, key) : shortcutCapOf(key));
            }
        }
        return hints;
    }

    static std::optional<BoardOrder> shortcutOrderOf(const engine::KeyDown& down) {
        switch (down.shortcut ? down.meaning() : Key::Unknown) {
        case Key::C: return BoardOrder::CopyFumen;
        case Key::V: return BoardOrder::PasteFumen;
        case Key::Z: return down.shift ? BoardOrder::Redo : BoardOrder::Undo;
        case Key::Y: return BoardOrder::Redo;
        default: return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<rules::Action> actionOf(Key key) const {
        const std::optional<profile::Command> command = settings().commandOf(key);
        return command && !m_board->isEditing() ? profile::actionOf(*command) : std::nullopt;
    }

    std::optional<Route> press(const engine::KeyDown& down, Millis at) {
        std::optional<BoardOrder> order = shortcutOrderOf(down);
        if (!order) {
            order = learn::orderOf(down.key, down.meaning(), m_board->isEditing(), settings());
        }
        if (order) {
            const bool mayRepeat = order == BoardOrder::StepBack || order == BoardOrder::StepOn ||
                                   order == BoardOrder::Undo || order == BoardOrder::Redo;
            return down.repeat && !mayRepeat ? std::nullopt : obey(*order, down.shift ? -1 : 1);
        }
        if (m_board->isEditing()) {
            const Key key = menuKeyOf(down);
            m_board->moveCursorTo(m_board->cursor() +
                                  rules::Cell{engine::directionOf(key), riseOf(key)});
            m_board->chooseBrush(engine::characterOn(key));
        } else if (const std::optional<rules::Action> action = actionOf(down.key);
                   action && !down.repeat) {
            place(m_board->hand().press(*action, at));
        }
        return std::nullopt;
    }

    std::optional<Route> clickAt(Vec2 point, bool isRight, Millis at) {
        const BoardCards shown = cards();
        const int step = isRight ? -1 : 1;
        if (const std::optional<BoardOrder> order = shown.orderAt(point)) {
            return obey(*order, step);
        }
        if (const std::optional<int> node = shown.nodeAt(point)) {
            m_board->goTo(*node);
        } else if (const std::optional<rules::Block> brush = shown.brushAt(point)) {
            m_board->setBrush(*brush);
        } else if (shown.isOnQueue(point)) {
            return obey(BoardOrder::TypeQueue);
        } else if (shown.isOnHold(point) && m_board->isEditing()) {
            return obey(BoardOrder::NextHold, step);
        } else if (shown.isOnHold(point)) {
            m_board->hand().tap(rules::Action::Hold, at);
        } else if (shown.isInWell(point)) {
            clickInWell(point, isRight);
        }
        return std::nullopt;
    }

    static rules::Cell cellAt(Vec2 place) {
        return {static_cast<int>(place.x), static_cast<int>(place.y)};
    }

    void clickInWell(Vec2 point, bool isRight) {
        const Vec2 at = cards().inCells(point);
        if (m_board->isEditing()) {
            m_board->beginStroke(cellAt(at), isRight);
            m_strokeAt = point;
            return;
        }
        m_board->hand().aimAt(std::pair(at.x, at.y));
        if (isRight) {
            m_board->hand().turnAim(1);
        } else {
            place(m_board->hand().aim());
        }
    }

    /// Deals with the events that never lead to another screen.
    void follow(const Event& event) {
        if (const auto* const up = event.as<engine::KeyUp>()) {
            if (const std::optional<rules::Action> action = actionOf(up->key)) {
                m_board->hand().release(*action, event.time);
            }
        } else if (const auto* const move = event.as<engine::MouseMoved>()) {
            pointAt(m_services.input.onPage(move->at));
        } else if (const auto* const wheel = event.as<engine::WheelTurned>()) {
            if (m_board->hand().aim()) {
                m_board->hand().turnAim(-wheel->notches);
            } else {
                m_board->obey(wheel->notches > 0 ? BoardOrder::StepBack : BoardOrder::StepOn);
            }
        } else if (const auto* const pasted = event.as<engine::TextPasted>()) {
            const notation::Fumen fumen = notation::fumenIn(pasted->text);
            m_board->paste(fumen);
            if (!fumen.damage.empty()) {
                m_services.tell(tr("The pages end early: {}", fumen.damage));
            }
        } else if (event.as<engine::MouseUp>() != nullptr || event.interrupts()) {
            m_strokeAt.reset();
            m_board->hand().letGo();
        }
    }

    void pointAt(Vec2 point) {
        const BoardCards shown = cards();
        const Vec2 at = shown.inCells(point);
        if (!m_board->isEditing()) {
            m_board->hand().aimAt(shown.isInWell(point) ? std::optional(std::pair(at.x, at.y))
                                                        : std::nullopt);
        } else if (m_strokeAt) {
            // The pointer is followed in steps, as a quick hand crosses several cells between two
            // events.
            constexpr int steps = 64;
            for (int step = 1; step <= steps; ++step) {
                const Vec2 between = glm::mix(*m_strokeAt, point, static_cast<float>(step) / steps);
                if (shown.isInWell(between)) {
                    m_board->continueStroke(cellAt(shown.inCells(between)));
                }
            }
            m_strokeAt = point;
        } else if (shown.isInWell(point)) {
            m_board->moveCursorTo(cellAt(at));
        }
    }

    void place(std::optional<bot::Placement> placement) {
        if (placement) {
            m_board->place(placement);
            m_services.sounds.play(view::Effect::MenuAccept);
            logPlace();
        }
    }

    void logPlace() const {
        m_services.log(fmt::format("position {} of {}", m_board->analysis().place() + 1,
                                   m_board->analysis().size()));
    }

    std::optional<Route> obey(BoardOrder order, int step = 1) {
        if (m_board->obey(order, step)) {
            m_services.sounds.play(view::Effect::MenuMove);
            logPlace();
            return std::nullopt;
        }
        m_board->hand().letGo();
        switch (order) {
        case BoardOrder::PlayOn:
            // The game takes the place of any that Back was for.
            return playOn(m_services, *m_board, route(m_board, routes::menu()));
        case BoardOrder::Practise:
            return routes::exercise(learn::courseFrom(m_board->exercise()),
                                    route(m_board, routes::menu()));
        case BoardOrder::Back: return m_back;
        case BoardOrder::CopyFumen:
            m_services.window.copyText(notation::fumenOfPages(m_board->fumen().pages));
            m_services.tell(tr("The line was copied as a fumen code."));
            break;
        case BoardOrder::PasteFumen: m_services.window.requestPaste(); break;
        case BoardOrder::SaveLesson: m_services.tell(m_board->saveLesson()); break;
        default:
            m_overlay.emplace(m_services, overlayFor(order));
            m_hasJustAsked = !m_services.input.isOnPad();
        }
        return std::nullopt;
    }

    Overlay::Contents overlayFor(BoardOrder order) {
        constexpr std::size_t longestPattern = 100;
        const auto close = [this] { m_overlay.reset(); };
        const Action cancel = staying(tr("Cancel"), close);
        switch (order) {
        case BoardOrder::TypeQueue:
            return asking(m_services,
                          {tr("Queue"),
                           tr("Type pieces, or a pattern such as T,*p4. The first is in play, and "
                              "true bags follow."),
                           "", longestPattern,
                           [this](const std::string& typed) { m_board->typeQueue(typed); }},
                          close);
        case BoardOrder::Comment:
            return asking(m_services,
                          {tr("Comment"), "", m_board->analysis().here().comment,
                           learn::Board::longestComment,
                           [this](const std::string& typed) { m_board->setComment(typed); }},
                          close);
        case BoardOrder::SaveOpener: return openerNaming(m_services, m_board->fumen(), close);
        case BoardOrder::DeleteStudy: {
            const auto remove = [this] {
                m_board->deleteStudy();
                return m_back;
            };
            return {.title = tr("Delete this study"),
                    .actions = {cancel, {tr("Delete"), remove}},
                    .back = cancel};
        }
        default: return {.title = m_board->title(), .actions = menuActions(), .back = cancel};
        }
    }

    Actions menuActions() {
        Actions actions;
        for (const BoardOrder order :
             learn::menuOrders(m_services.input.device, m_board->isEditing())) {
            actions.push_back({m_board->captionOf(order), [this, order] {
                                   m_overlay.reset();
                                   return obey(order);
                               }});
        }
        return actions;
    }

    Services& m_services;
    std::shared_ptr<learn::Board> m_board;
    Route m_back;
    std::optional<Overlay> m_overlay;
    bool m_hasJustAsked = false;
    /// This is where the pointer was last, while its button is down.
    std::optional<Vec2> m_strokeAt;
    Millis m_idleTime = engine::nextFrame;
    bool m_wasFinal = false;
};

} // namespace

Route routes::analysis(const learn::BoardMaker& board, const Route& back) {
    const auto made = std::make_shared<std::shared_ptr<learn::Board>>();
    return {"analysis", [board, back, made](Services& services) {
                try {
                    *made = *made ? *made : board(services.learner);
                } catch (const engine::FileError& damage) {
                    services.tell(damage.what());
                    return back.make(services);
                }
                return AnalysisScreen::route(*made, back).make(services);
            }};
}

} // namespace screens
