#include "screens/analysis/prompts.hpp"

#include "engine/sys/text.hpp"
#include "learn/openers/own_openers.hpp"

#include <stdexcept>

namespace screens {

Overlay::Contents asking(Services& services, Prompt prompt, const std::function<void()>& close) {
    const auto answer = std::make_shared<std::string>(std::move(prompt.answer));
    const Action save = staying(tr("Save"), [&services, answer, take = prompt.take, close] {
        try {
            take(*answer);
            close();
        } catch (const std::logic_error& refusal) {
            services.tell(engine::capitalised(refusal.what()));
        }
    });
    return {.title = prompt.title,
            .text = prompt.text,
            .actions = {save},
            .back = staying(tr("Cancel"), close),
            .field =
                Overlay::Field{.text = [answer] { return *answer; },
                               .maxLength = prompt.maxLength,
                               .onChange = [answer](const std::string& typed) { *answer = typed; },
                               .onEnter = save.perform}};
}

Overlay::Contents openerNaming(Services& services, const notation::Fumen& fumen,
                               const std::function<void()>& close) {
    // This throws if the pages are no opener, before the player has typed a name for nothing.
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
