#include "engine/ui/screen.hpp"
#include "support/catch.hpp"

using namespace engine;

namespace {

/// Leads to the next number at any event, and by itself from an odd one.
class Numbered final : public Screen<int> {
public:
    Numbered(int number, std::string& history) : m_number(number), m_history(history) {
        m_history += "+" + std::to_string(m_number);
    }
    ~Numbered() override { m_history += "-" + std::to_string(m_number); }

    std::optional<int> handle(const Event& /*event*/) override { return m_number + 1; }
    std::optional<int> update(Millis /*now*/) override {
        return m_number % 2 == 1 ? std::optional(m_number + 1) : std::nullopt;
    }
    [[nodiscard]] Millis idleTime() const override { return m_number; }
    void draw(Canvas& /*canvas*/) const override {}

private:
    int m_number;
    std::string& m_history;
};

} // namespace

TEST_CASE("a screen is gone before the next is made") {
    std::string history;
    ScreenHost<int> host(
        [&](int next, Millis) { return std::make_unique<Numbered>(next, history); }, 0, 0);
    host.handle({0, KeyDown{Key::A}});
    CHECK(host.update(0) == 2);
    CHECK(history == "+0-0+1-1+2");
}
