#include "engine/sys/text.hpp"
#include "engine/sys/xml.hpp"

#include <algorithm>

namespace engine::xml {
namespace {

using tinyxml2::XMLNode;

bool isTrailingComment(const XMLNode& node) {
    const XMLNode* const before = node.PreviousSibling();
    const XMLNode& lineOwner = before != nullptr ? *before : *node.Parent();
    return node.ToComment() != nullptr && node.GetLineNum() == lineOwner.GetLineNum();
}

bool holdsText(const Element& element) {
    for (const XMLNode* node = element.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node->ToText() != nullptr) {
            return true;
        }
    }
    return false;
}

/// TinyXML-2 escapes and writes the nodes; this only decides on the space between them, because
/// its own layout would move `<a>1</a> <!-- about a -->` down to the next element.
class Printer : public tinyxml2::XMLPrinter {
public:
    Printer() : XMLPrinter(nullptr, /*compact=*/true) {}

    void printDocument(const tinyxml2::XMLDocument& document) {
        // Whatever encoding the file named before, it is UTF-8 now.
        PushDeclaration(R"(xml version="1.0" encoding="UTF-8")");
        for (const XMLNode* node = document.FirstChild(); node != nullptr;
             node = node->NextSibling()) {
            const bool namesEncoding =
                node->ToDeclaration() != nullptr && lowerCased(node->Value()).starts_with("xml ");
            if (!namesEncoding) {
                separate(*node, 0);
                printNode(*node, 0);
            }
        }
        Write("\n");
    }

private:
    static constexpr std::size_t commentColumn = 38;

    void printNode(const XMLNode& node, int depth) {
        const Element* const element = node.ToElement();
        if (element == nullptr) {
            node.Accept(this);
            return;
        }
        VisitEnter(*element, element->FirstAttribute());
        // Space that is added next to text would become part of it.
        const bool laidOut = !element->NoChildren() && !holdsText(*element);
        for (const XMLNode* child = node.FirstChild(); child != nullptr;
             child = child->NextSibling()) {
            if (laidOut) {
                separate(*child, depth + 1);
            }
            printNode(*child, depth + 1);
        }
        if (laidOut) {
            startLine(depth);
        }
        VisitExit(*element);
    }

    void separate(const XMLNode& next, int depth) {
        SealElementIfJustOpened();
        if (isTrailingComment(next)) {
            const std::string_view written(CStr(), CStrSize() - 1);
            const std::size_t column = written.size() - (written.rfind('\n') + 1);
            Write(std::string(commentColumn - std::min(column, commentColumn - 1), ' ').c_str());
        } else {
            startLine(depth);
        }
    }

    void startLine(int depth) {
        Write(("\n" + std::string(2 * static_cast<std::size_t>(depth), ' ')).c_str());
    }
};

} // namespace

std::string print(const tinyxml2::XMLDocument& document) {
    Printer printer;
    printer.printDocument(document);
    return printer.CStr();
}

} // namespace engine::xml
