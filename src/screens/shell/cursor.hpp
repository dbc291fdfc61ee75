#pragma once

#include "engine/ui/form.hpp"

#include <string>

namespace screens {

/// Which widget of a form has the focus. The index counts only for a widget that has no id.
struct Cursor {
    std::string id{};
    std::size_t index = 0;

    static Cursor of(const engine::Form& form) {
        return form.size() == 0 ? Cursor{} : Cursor{form.focused().id(), form.focusIndex()};
    }

    /// The focus stays if the form has no such widget.
    void putOn(engine::Form& form) const {
        if (id.empty() && index < form.size()) {
            form.setFocus(index);
        } else {
            form.focusOn(id);
        }
    }
};

} // namespace screens
