/// What the page can ask for. It posts JSON to the path of that name, and `Page/types.d.ts` lists the fields.
enum Operation: String {
    case start, close
    case list, poster, read, save, watch
    case load, frame, inspect, thumbnail, trail
    case analyse, complete, format, defaults
    case export, progress, cancel

    func perform(_ request: Request) throws -> Response {
        switch self {
        case .start: request.start()
        case .close: request.close()
        case .list: request.list()
        case .poster: try request.poster()
        case .read: try request.read()
        case .save: try request.save()
        case .watch: try request.watch()
        case .load: try request.load()
        case .frame: try request.frame()
        case .inspect: try request.inspect()
        case .thumbnail: try request.thumbnail()
        case .trail: try request.trail()
        case .analyse: try request.analyse()
        case .complete: try request.complete()
        case .format: try request.format()
        case .defaults: try request.defaults()
        case .export: try request.export()
        case .progress: request.progress()
        case .cancel: request.cancel()
        }
    }
}
