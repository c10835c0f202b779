#include "file_system.h"

#include <assimp/MemoryIOWrapper.h>

namespace burnish {

std::optional<QString> FileSystem::find(const QString& name) const {
    return name == modelName_ ? job_.source.path : job_.finder.findFile(name);
}

const QByteArray* FileSystem::madeContent(const QString& name) const {
    if (repaired_ && find(name) == job_.source.path) return &*repaired_;
    const auto made = job_.madeFiles.constFind(name.section('/', -1));
    return made == job_.madeFiles.cend() ? nullptr : &*made;
}

bool FileSystem::Exists(const char* name) const { return madeContent(name) || find(name); }

Assimp::IOStream* FileSystem::Open(const char* name, const char* /*mode*/) {
    if (const QByteArray* content = madeContent(name))
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(content->constData()), content->size());
    const std::optional<QString> path = find(name);
    if (!path) return nullptr;
    job_.admit(*path);
    return disk_.Open(path->toUtf8().constData(), "rb");
}

}  // namespace burnish
