#pragma once

#include <cassert>
#include <memory>
#include <utility>

namespace rules {

/// A stack whose copies share what they have in common, so that copying one costs nothing.
template <typename Value>
class SharedStack {
public:
    SharedStack() = default;
    SharedStack(const SharedStack&) = default;
    SharedStack& operator=(SharedStack other) {
        std::swap(m_top, other.m_top);
        return *this;
    }
    /// The links are freed one by one, since a long chain of destructors would overflow the call
    /// stack.
    ~SharedStack() {
        while (m_top.use_count() == 1) {
            pop();
        }
    }

    [[nodiscard]] bool isEmpty() const { return !m_top; }
    [[nodiscard]] const Value& top() const {
        assert(!isEmpty());
        return m_top->value;
    }
    void push(const Value& value) { m_top = std::make_shared<const Link>(Link{value, m_top}); }
    void pop() {
        assert(!isEmpty());
        m_top = std::shared_ptr(m_top->below);
    }

private:
    struct Link {
        Value value;
        std::shared_ptr<const Link> below;
    };

    std::shared_ptr<const Link> m_top;
};

} // namespace rules
