#include "screens/analysis/prompts.hpp"

#include "engine/sys/text.hpp"
#include "learn/openers/own_openers.hpp"

#include <stdexcept>

namespace screens {

Overlay::Contents asking(Services& services, Prompt prompt, const std::function<void()>& close) {
    const auto answer = std::make_shared<std::string>(std::move(prompt.answer));
    const auto cancel = [close] {
        close();
        return std::nullopt;
    };
    const auto confirm = [&services, answer, take = prompt.take, close] {
        try {
            take(*answer);
            close();
        } catch (const std::logic_error& refusal) {
            services.tell(engine::capitalised(refusal.what()));
        }
        return std::nullopt;
    };
    return {.title = prompt.title,
            .text = prompt.text,
            .actions = {{tr("Save"), confirm}},
            .back = {tr("Cancel"), cancel},
            .field =
                Overlay::Field{.text = [answer] { return *answer; },
                               .maxLength = prompt.maxLength,
                               .onChange = [answer](const std::string& typed) { *answer = typed; },
                               .onEnter = confirm}};
}

Overlay::Contents openerNaming(Services& services, const notation::Fumen& fumen,
                               const std::function<void()>& close) {
    std::ignore = learn::openerOf(fumen, "");
    const auto store = [&services, fumen](const std::string& name) {
        services.tell(learn::addOpener(fumen, name, services.profile));
        services.learner.refresh();
    };
    return asking(services,
                  {tr("Name the opener"),
                   tr("You can then drill it in Learn, and the coach knows it."),
                   learn::openerNameIn(fumen), learn::longestOpenerName, store},
                  close);
}

} // namespace screens
