#pragma once

#include "coach/reasons.hpp"

namespace coach {

/// How often one kind of fault was made, and what that cost in all.
struct Habit {
    Reason::Kind kind{};
    int count = 0;
    std::int64_t cost = 0;

    bool operator==(const Habit&) const = default;
};

/// Adds up faults by their kind, for one game or for many.
class Habits {
public:
    void add(const Habit& more) {
        const auto known = std::ranges::find(m_habits, more.kind, &Habit::kind);
        if (known == m_habits.end()) {
            m_habits.push_back(more);
        } else {
            known->count += more.count;
            known->cost += more.cost;
        }
    }

    [[nodiscard]] const std::vector<Habit>& all() const { return m_habits; }

    /// Returns at most three, the costliest first.
    [[nodiscard]] std::vector<Habit> costliest() const {
        std::vector<Habit> habits = m_habits;
        std::ranges::stable_sort(habits, std::greater(), &Habit::cost);
        habits.resize(std::min<std::size_t>(habits.size(), 3));
        return habits;
    }

private:
    std::vector<Habit> m_habits;
};

} // namespace coach
