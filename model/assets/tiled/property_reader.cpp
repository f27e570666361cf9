#include "model/assets/tiled/reading.h"
#include "model/base/files.h"
#include "model/yaml/scalars.h"
#include "model/yaml/source_text.h"

namespace b2scene::tiled {
namespace {

/// What does not read as its type stays text, as an enum's value or a colour that is not set does.
ListedValue typedValue(const std::string& type, std::string text) {
    const auto number = yaml::parseNumber(text);
    if (type == "float" && number) return *number;
    if (const auto whole = yaml::parseInteger(text); whole && (type == "int" || type == "object"))
        return type == "int" ? ListedValue(*whole) : BodyLink{*whole == 0 ? "" : std::to_string(*whole)};
    if (const auto flag = yaml::parseFlag(text); flag && type == "bool") return *flag;
    if (const auto color = parseTiledColor(text); color && type == "color") return *color;
    return text;
}

/// A member of a class, or a property before Tiled 1.2, whose type only its JSON tells.
ListedValue plainValue(const JsonValue& value) {
    if (value.kind() == JsonKind::Flag) return value.flag();
    if (value.kind() != JsonKind::Number) return std::string(value.text());
    const double number = value.number();
    return std::trunc(number) == number && std::abs(number) < 0x1p53 ? ListedValue(value.integer()) : number;
}

class PropertyReader {
public:
    explicit PropertyReader(Reading& reading) : reading_(reading) {}

    void readAllOf(const Element& owner, const std::string& prefix, std::size_t depth) {
        const Element list = owner.child("properties");
        if (list.json() && list.json()->kind() == JsonKind::Object) return readDictionary(owner);
        for (const Element& property : (owner.xml() ? list : owner).children("property", "properties"))
            readOne(property, prefix + property.text("name").value_or(""), depth);
    }

    void readOne(const Element& property, const std::string& name, std::size_t depth) {
        Quota(kDeepestProperty, "levels of classes and lists in a property").add(depth, property.offset());
        reading_.propertyBytes.add(name.size() + sizeof(Property), property.offset());
        const std::string type = property.text("type").value_or("");
        if (type == "list") return readList(property.children("item", "value"), name, depth);
        if (type != "class") return set(name, typedValue(type, textOf(property)));

        if (property.xml()) readAllOf(property, name + ".", depth + 1);
        if (property.json()) readMembers((*property.json())["value"], name, depth + 1);
        // A project spells it with a capital.
        const auto className = property.text(property.text("propertytype") ? "propertytype" : "propertyType");
        PropertyMap defaults;
        reading_.inheritFromClass(defaults, className.value_or(""), property);
        for (auto& [member, value] : defaults) found.try_emplace(concat(name, ".", member), std::move(value));
    }

    PropertyMap found;

private:
    void set(const std::string& name, const ListedValue& value) { found[name] = asProperty(value); }

    static std::string textOf(const Element& property) {
        if (auto value = property.text("value")) return *value;
        if (auto value = property.text("default")) return *value;
        const std::string_view lines = property.xml() ? property.xml()->child_value() : "";
        return std::string(lines.substr(0, yaml::validUtf8Length(lines)));
    }

    void readDictionary(const Element& owner) {
        found = readPlainProperties((*owner.json())["properties"]);
        for (const JsonValue& type : (*owner.json())["propertytypes"].members()) {
            const auto known = found.find(std::string(type.key()));
            const auto* whole = known == found.end() ? nullptr : std::get_if<std::int64_t>(&known->second);
            const auto* text = known == found.end() ? nullptr : std::get_if<std::string>(&known->second);
            if (whole || text) set(known->first, typedValue(std::string(type.text()), whole ? concat(*whole) : *text));
        }
    }

    void readMembers(const JsonValue& members, const std::string& name, std::size_t depth) {
        Quota(kDeepestProperty, "levels of classes and lists in a property").add(depth, members.offset());
        for (const JsonValue& member : members.members()) {
            const std::string path = concat(name, ".", member.key());
            reading_.propertyBytes.add(path.size() + sizeof(Property), member.offset());
            if (member.kind() == JsonKind::Object) {
                readMembers(member, path, depth + 1);
            } else if (member.kind() == JsonKind::Array) {
                std::vector<Element> items;
                for (const JsonValue& item : member.elements()) items.emplace_back(item);
                readList(items, path, depth);
            } else {
                set(path, plainValue(member));
            }
        }
    }

    /// A scene's list holds only plain values, so one of classes or lists becomes "name.0", "name.1" and so on.
    void readList(const std::vector<Element>& items, const std::string& name, std::size_t depth) {
        const auto isNested = [](const Element& item) {
            return item.text("type") == "class" || item.text("type") == "list";
        };
        if (std::ranges::any_of(items, isNested)) {
            for (std::size_t index = 0; index < items.size(); ++index)
                readOne(items[index], concat(name, ".", index), depth + 1);
            return;
        }
        PropertyList list;
        for (const Element& item : items) list.push_back(typedValue(item.text("type").value_or(""), textOf(item)));
        found[name] = std::move(list);
    }

    Reading& reading_;
};

void readClass(const Element& type, const char* jsonKey, Reading& reading) {
    PropertyReader reader(reading);
    for (const Element& member : type.children("property", jsonKey))
        reader.readOne(member, member.text("name").value_or(""), 0);
    reading.classes[type.text("name").value_or("")] = std::move(reader.found);
}

void readObjectTypes(const std::filesystem::path& file, Reading& reading) {
    if (std::error_code missing; !is_regular_file(file, missing)) return;
    reading.open(file, [&reading](const Element& root) {
        if (root.xml()) {
            for (const Element& type : root.children("objecttype", "")) readClass(type, "", reading);
        } else {
            for (const JsonValue& type : root.json()->elements()) readClass(Element(type), "properties", reading);
        }
    });
}

/// False if the map lies in none of the project's folders.
bool readProject(const Element& project, const std::filesystem::path& map, Reading& reading) {
    const auto holdsMap = [&](const Element& folder) {
        const std::filesystem::path way = map.lexically_relative(reading.resolve(std::string(folder.json()->text())));
        return !way.empty() && *way.begin() != "..";
    };
    if (!project.json() || std::ranges::none_of(project.children("", "folders"), holdsMap)) return false;
    if (const std::string types = project.text("objectTypesFile").value_or(""); !types.empty())
        readObjectTypes(reading.resolve(types), reading);

    // A member may be of a class that stands later, so each pass settles one more level.
    for (std::size_t pass = 0; pass < kDeepestProperty; ++pass) {
        const auto before = reading.classes;
        for (const Element& type : project.children("", "propertyTypes")) {
            if (type.text("type") == "class") readClass(type, "members", reading);
        }
        if (reading.classes == before) break;
    }
    return true;
}

std::vector<std::filesystem::path> tiledProjectsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> projects;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator at(folder, unreadable), end; !unreadable && at != end;
         at.increment(unreadable)) {
        if (at->path().extension() == ".tiled-project") projects.push_back(at->path());
    }
    std::ranges::sort(projects);
    return projects;
}

}  // namespace

PropertyMap readProperties(const Element& owner, Reading& reading) {
    PropertyReader reader(reading);
    reader.readAllOf(owner, "", 0);
    return std::move(reader.found);
}

PropertyMap readPlainProperties(const JsonValue& dictionary) {
    PropertyMap properties;
    for (const JsonValue& value : dictionary.members())
        properties[std::string(value.key())] = asProperty(plainValue(value));
    return properties;
}

void readClasses(const std::filesystem::path& map, Reading& reading) {
    constexpr int kFoldersSearched = 4;  // the map's own, and those above it
    std::filesystem::path folder = folderOf(map);
    const std::filesystem::path file = folder / map.filename();
    readObjectTypes(folder / "objecttypes.xml", reading);
    for (int searched = 0; searched < kFoldersSearched && folder.has_relative_path(); ++searched) {
        for (const std::filesystem::path& project : tiledProjectsIn(folder)) {
            bool isOurs = false;
            reading.open(project, [&](const Element& root) { isOurs = readProject(root, file, reading); });
            if (isOurs) return;
        }
        folder = folder.parent_path();
    }
}

}  // namespace b2scene::tiled
