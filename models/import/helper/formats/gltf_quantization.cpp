#include "gltf_quantization.h"

#include "models/files/whole_file.h"
#include "text.h"

#include <QJsonArray>
#include <QtEndian>

#include <map>
#include <set>

namespace burnish {
namespace {

enum class ComponentType {
    Byte = 5120,
    UnsignedByte = 5121,
    Short = 5122,
    UnsignedShort = 5123,
    UnsignedInt = 5125,
    Float = 5126,
};

ComponentType componentTypeOf(const QJsonValue& holder) { return ComponentType{holder["componentType"].toInt()}; }

// The accessors that the meshes need as floats.
std::set<qsizetype> geometryAccessors(const QJsonObject& root) {
    std::set<qsizetype> numbers;
    for (const QJsonArray meshes = root["meshes"].toArray(); const auto& mesh : meshes) {
        for (const QJsonArray primitives = mesh.toObject()["primitives"].toArray();
             const auto& primitive : primitives) {
            const QJsonObject attributes = primitive.toObject()["attributes"].toObject();
            for (const QString& name : attributes.keys()) {
                if (name == "POSITION" || name == "NORMAL" || name.startsWith("TEXCOORD_"))
                    numbers.insert(attributes[name].toInt(-1));
            }
        }
    }
    return numbers;
}

// Reads integer accessors, as section 3.6.2 of glTF 2.0 lays them out.
class AccessorReader {
public:
    AccessorReader(const QJsonObject& root, std::string_view body, ImportJob& job)
        : views_(root["bufferViews"].toArray()), buffers_(root["buffers"].toArray()), body_(body), job_(job) {}

    std::vector<float> floats(const QJsonValue& accessor) {
        // Its values are then inside an extension's own buffer view.
        if (!accessor["bufferView"].isDouble()) refuseCompression("KHR_draco_mesh_compression", job_);
        const qsizetype width = QStringList{"SCALAR", "VEC2", "VEC3", "VEC4"}.indexOf(accessor["type"].toString()) + 1;
        const ComponentType type = componentTypeOf(accessor);
        const bool normalized = accessor["normalized"].toBool();
        std::vector<float> values = read<float>(accessor, type, size(accessor["count"]), width, normalized);

        const QJsonValue sparse = accessor["sparse"];
        if (!sparse.isObject()) return values;
        const qint64 count = size(sparse["count"]);
        const auto places = read<double>(sparse["indices"], componentTypeOf(sparse["indices"]), count, 1, false);
        const auto others = read<float>(sparse["values"], type, count, width, normalized);
        for (qint64 i = 0; i < count; ++i) {
            const qint64 start = static_cast<qint64>(places[i]) * width;
            require(start >= 0 && start < std::ssize(values));
            std::copy_n(others.begin() + i * width, width, values.begin() + start);
        }
        return values;
    }

private:
    void require(bool sound) const {
        if (!sound) job_.fail(ImportJob::tr("an accessor does not fit its buffer"));
    }

    // So small that the product of two cannot overflow.
    qint64 size(const QJsonValue& value) const {
        const int number = value.isUndefined() ? 0 : value.toInt(-1);
        require(number >= 0);
        return number;
    }

    std::string_view buffer(qint64 number) {
        const QString uri = buffers_.at(number)["uri"].toString();
        if (uri.isEmpty()) return body_;
        if (const std::optional<QByteArray> data = dataIn(uri)) return textOf(contents_[number] = *data);
        const std::optional<QString> path = job_.finder.findFile(uri);
        if (!path) job_.fail(ImportJob::tr("its buffer “%1” was not found").arg(uri));
        job_.admit(*path);
        return textOf(contents_[number] = readWholeFile(*path));
    }

    // From the place's own offset to the end of its buffer view.
    std::string_view bytesAt(const QJsonValue& place, const QJsonValue& view) {
        const qint64 number = size(view["buffer"]);
        const std::string_view all = contents_.contains(number) ? textOf(contents_[number]) : buffer(number);
        const qint64 start = size(view["byteOffset"]) + size(place["byteOffset"]);
        const qint64 end = size(view["byteOffset"]) + size(view["byteLength"]);
        require(start <= end && end <= std::ssize(all));
        return all.substr(start, end - start);
    }

    template <class Number>
    std::vector<Number> read(const QJsonValue& place, ComponentType type, qint64 count, qint64 width, bool normalized) {
        const QJsonValue view = views_.at(size(place["bufferView"]));
        const std::string_view bytes = bytesAt(place, view);
        std::vector<Number> numbers;
        const auto readAs = [&]<class Stored>(Stored) {
            const qint64 rowSize = width * qint64{sizeof(Stored)};
            const qint64 stride = std::max(size(view["byteStride"]), rowSize);
            require(count > 0 && width > 0 && (count - 1) * stride + rowSize <= std::ssize(bytes));
            const auto largest = static_cast<Number>(std::numeric_limits<Stored>::max());
            numbers.reserve(count * width);
            for (qint64 row = 0; row < count; ++row) {
                for (qint64 column = 0; column < width; ++column) {
                    const char* at = bytes.data() + row * stride + column * sizeof(Stored);
                    const auto number = static_cast<Number>(qFromLittleEndian<Stored>(at));
                    numbers.push_back(normalized ? std::max<Number>(number / largest, -1) : number);
                }
            }
        };
        switch (type) {
        case ComponentType::Byte: readAs(qint8{}); break;
        case ComponentType::UnsignedByte: readAs(quint8{}); break;
        case ComponentType::Short: readAs(qint16{}); break;
        case ComponentType::UnsignedShort: readAs(quint16{}); break;
        case ComponentType::UnsignedInt: readAs(quint32{}); break;
        default: require(false);
        }
        return numbers;
    }

    QJsonArray views_;
    QJsonArray buffers_;
    std::string_view body_;
    ImportJob& job_;
    std::map<qint64, QByteArray> contents_;  // Of the buffers that have been read, by number.
};

}  // namespace

bool widenQuantized(QJsonObject& root, std::string_view body, ImportJob& job) {
    AccessorReader reader(root, body, job);
    QJsonArray accessors = root.value("accessors").toArray();
    QJsonArray views = root.value("bufferViews").toArray();
    QJsonArray buffers = root.value("buffers").toArray();
    QByteArray widened;
    for (const qsizetype number : geometryAccessors(root)) {
        const QJsonValue accessor = accessors.at(number);
        if (!accessor.isObject() || componentTypeOf(accessor) == ComponentType::Float) continue;
        const std::vector<float> values = reader.floats(accessor);
        const qsizetype start = widened.size();
        widened.resize(start + std::ssize(values) * qsizetype{sizeof(float)});
        qToLittleEndian<float>(values.data(), std::ssize(values), widened.data() + start);
        accessors[number] = QJsonObject{{"bufferView", views.size()},
                                        {"componentType", static_cast<int>(ComponentType::Float)},
                                        {"count", accessor["count"]},
                                        {"type", accessor["type"]}};
        views << QJsonObject{{"buffer", buffers.size()}, {"byteOffset", start}, {"byteLength", widened.size() - start}};
    }
    if (widened.isEmpty()) return false;

    const QString name = "burnish-widened.bin";
    job.madeFiles[name] = widened;
    root["accessors"] = accessors;
    root["bufferViews"] = views;
    root["buffers"] = buffers << QJsonObject{{"uri", name}, {"byteLength", widened.size()}};
    return true;
}

void refuseCompression(const QString& extension, const ImportJob& job) {
    job.fail(ImportJob::tr("it is compressed with %1, which Burnish cannot read; export it without").arg(extension));
}

}  // namespace burnish
