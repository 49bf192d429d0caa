# A solution and its modules. Each keeps its own name and line numbers.
def _bundle(main_name: str, main_text: "str | bytes", files: "dict[str, str | bytes]") -> object:
    import sys
    from importlib.machinery import ModuleSpec, SourceFileLoader
    from types import CodeType, TracebackType

    class Loader(SourceFileLoader):
        def get_code(self, name: str) -> CodeType:
            code: CodeType = compile(files.get(self.path, ""), self.path, "exec")
            return code

    class Finder:
        def find_spec(
            self, fullname: str, path: object, target: object = None
        ) -> "ModuleSpec | None":
            stem = fullname.replace(".", "/")
            is_package = any(file.startswith(stem + "/") for file in files)
            file = stem + ("/__init__.py" if is_package else ".py")
            if not is_package and file not in files:
                return None
            spec = ModuleSpec(fullname, Loader(fullname, file), origin=file, is_package=is_package)
            spec.has_location = True
            return spec

    def show(kind: type, error: "BaseException | None", trace: "TracebackType | None") -> None:
        import linecache
        import traceback

        for file, text in [*files.items(), (main_name, main_text)]:
            text = text if isinstance(text, str) else text.decode("latin-1")
            linecache.cache[file] = (len(text), None, text.split("\n"), file)
        if trace and trace.tb_frame.f_code.co_filename == show.__code__.co_filename:
            trace = trace.tb_next
        traceback.print_exception(kind, error, trace)

    sys.meta_path.insert(0, Finder())
    sys.excepthook = show
    if any("threading" in str(text) for text in [main_text, *files.values()]):
        import threading

        def show_in_thread(failure: "threading.ExceptHookArgs") -> None:
            if failure.exc_type is not SystemExit:
                name = failure.thread.name if failure.thread else ""
                print("Exception in thread %s:" % name, file=sys.stderr)
                show(failure.exc_type, failure.exc_value, failure.exc_traceback)

        threading.excepthook = show_in_thread
    return compile(main_text, main_name, "exec")
