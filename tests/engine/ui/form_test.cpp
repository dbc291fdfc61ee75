#include "engine/ui/button.hpp"
#include "engine/ui/choice.hpp"
#include "engine/ui/form.hpp"
#include "engine/ui/segments.hpp"
#include "engine/ui/slider.hpp"
#include "engine/ui/text_field.hpp"
#include "support/catch.hpp"

using namespace engine;

namespace {

/// One widget of each kind, in rows 400 wide and 40 high, shown twice as large.
struct Sample {
    Sample() {
        const auto bound = [](int& value) {
            return BoundValue{[&value] { return value; }, [&value](int next) { value = next; }};
        };
        const std::vector<std::string> options{"a", "b", "c"};
        form.add<Button>("Go", Rect{0, 0, 400, 40}, [this] { ++presses; });
        form.add<Slider>("Volume", Rect{0, 40, 400, 40}, Slider::Scale{0, 100, 5}, bound(volume));
        form.add<Choice>("Track", Rect{0, 80, 400, 40}, options, bound(track));
        form.add<Segments>("", Rect{0, 120, 400, 40}, options, bound(tab));
        form.add<TextField>(Rect{0, 160, 400, 40}, font, name, 5,
                            TextField::Listeners{[this](const std::string& text) { name = text; },
                                                 [this] { ++presses; }});
    }

    Feedback send(decltype(Event::what) what) { return form.handle({0, std::move(what)}, {2}); }

    void keys(std::initializer_list<Key> pressed) {
        for (const Key key : pressed) {
            send(KeyDown{key});
        }
    }

    void click(int x, int y) {
        send(MouseDown{{2 * x, 2 * y}});
        send(MouseUp{{2 * x, 2 * y}});
    }

    Font font{SOURCE_FOLDER "/assets/fonts/bold"};
    Form form;
    int presses = 0;
    int volume = 50;
    int track = 0;
    int tab = 0;
    std::string name = "ACE";
};

} // namespace

TEST_CASE_METHOD(Sample, "the focus wraps around, and follows the pointer") {
    CHECK(send(KeyDown{Key::Up}) == Feedback::Moved);
    CHECK(form.focusIndex() == 4);
    keys({Key::Tab, Key::Down});
    CHECK(form.focusIndex() == 1);
    send(MouseMoved{{10, 200}});
    CHECK(form.focusIndex() == 2);
}

TEST_CASE_METHOD(Sample, "a button takes a fresh Enter or a whole click") {
    send(KeyDown{.key = Key::Enter, .repeat = true});
    send(KeyDown{Key::Space});
    send(MouseUp{{10, 10}});
    send(MouseDown{{10, 10}});
    send(MouseUp{{10, 900}});
    CHECK(presses == 0);
    CHECK(send(KeyDown{Key::Enter}) == Feedback::Pressed);
    click(10, 10);
    CHECK(presses == 2);
}

TEST_CASE_METHOD(Sample, "a slider moves by keys, wheel and drag, within its range") {
    keys({Key::Down, Key::Right});
    send(KeyDown{.key = Key::Left, .shift = true});
    send(WheelTurned{{10, 100}, 1});
    CHECK(volume == 59);
    click(20, 60);
    CHECK(volume == 59);

    send(MouseDown{{2 * 181, 120}});
    CHECK(volume == 0);
    send(MouseMoved{{5000, 900}});
    CHECK(volume == 100);
    CHECK(send(KeyDown{Key::Right}) == Feedback::None);
}

TEST_CASE_METHOD(Sample, "a choice wraps around, and segments stop at their ends") {
    keys({Key::Down, Key::Down, Key::Left, Key::Down, Key::Left});
    CHECK(track == 2);
    CHECK(tab == 0);
    click(185, 100);
    click(350, 140);
    CHECK(track == 1);
    CHECK(tab == 2);
}

TEST_CASE_METHOD(Sample, "typing replaces the offered text, by characters and up to the limit") {
    keys({Key::Up});
    send(TextTyped{" "});
    send(KeyDown{.key = Key::Left, .repeat = true});
    CHECK(name == "ACE");
    for (const char* text : {"é", " ", "ф"}) {
        send(TextTyped{text});
    }
    CHECK(send(TextTyped{"<&\""}) == Feedback::Refused);
    send(TextTyped{"<&"});
    CHECK(name == "é ф<&");
    keys(
        {Key::Left, Key::Left, Key::Backspace, Key::Home, Key::Backspace, Key::Delete, Key::Enter});
    CHECK(name == " <&");
    CHECK(presses == 1);
}

TEST_CASE_METHOD(Sample, "a click puts the caret into the offered text") {
    click(390, 180);
    send(TextTyped{"S"});
    CHECK(name == "ACES");
}

TEST_CASE_METHOD(Sample, "a widget is found by its id, whatever its label and place") {
    form.add<Button>("Go", Rect{0, 200, 400, 40}, [] {}).setId("leave");
    CHECK_FALSE(form.isFocusOn("leave"));
    CHECK_FALSE(form.isFocusOn(""));
    CHECK(form.focusOn("leave") == Feedback::Moved);
    CHECK(form.focusIndex() == 5);
    CHECK(form.isFocusOn("leave"));
    for (const char* const id : {"leave", "Go", ""}) {
        CHECK(form.focusOn(id) == Feedback::None);
        CHECK(form.focusIndex() == 5);
    }
    CHECK_FALSE(Form().isFocusOn("leave"));
}

TEST_CASE_METHOD(Sample,
                 "a slider takes a typed number, and keeps its value for one off the scale") {
    const auto type = [this](std::string_view digits) {
        for (const char digit : digits) {
            send(TextTyped{{digit}});
        }
    };
    keys({Key::Down});
    type("73");
    CHECK(volume == 73);
    type("0");
    CHECK(volume == 50);
    keys({Key::Backspace, Key::Enter});
    CHECK(volume == 73);
    CHECK_FALSE(form.focused().isTyping());
    type("x9");
    CHECK(volume == 9);
    keys({Key::Escape});
    CHECK(volume == 73);
    type("1");
    keys({Key::Down, Key::Up});
    type("2");
    CHECK(volume == 2);
}

TEST_CASE("by place, the arrow keys follow the layout and wrap around") {
    Form form(Form::Navigation::ByPlace);
    form.add<Button>("left", Rect{0, 0, 100, 40}, [] {});
    form.add<Button>("right", Rect{110, 0, 100, 40}, [] {});
    form.add<Button>("below", Rect{0, 50, 210, 40}, [] {});
    const auto after = [&form](Key key) {
        form.handle({0, KeyDown{key}}, {});
        return form.focused().label();
    };
    CHECK(after(Key::Right) == "right");
    CHECK(after(Key::Down) == "below");
    CHECK(after(Key::Left) == "below");
    CHECK(after(Key::Down) == "left");
    CHECK(after(Key::Left) == "right");
}
