"""Aims an editable install of the checkout at the worktree, for a Python that lives elsewhere."""
import os
import sys


def _aim_at_worktree():
    import importlib.machinery
    import site

    checkout, worktree = os.environ.get("LINTEL_CHECKOUT"), os.environ.get("LINTEL_WORKTREE")

    def moved(path):
        real = os.path.realpath(path)
        inside = checkout and worktree and (real + os.sep).startswith(checkout + os.sep)
        if not inside or (real + os.sep).startswith(worktree + os.sep) or "site-packages" in real:
            return path
        return worktree + real[len(checkout):]

    sys.path[:] = [moved(path) if path else path for path in sys.path]

    # In a sandbox the checkout is hidden, so Python has passed over these lines.
    for folder in site.getsitepackages() + [site.getusersitepackages()]:
        for name in sorted(os.listdir(folder)) if folder in sys.path and os.path.isdir(folder) else []:
            if name.endswith(".pth"):
                with open(os.path.join(folder, name), errors="replace") as lines:
                    paths = [line.rstrip() for line in lines if os.path.isabs(line)]
                sys.path.extend(moved(path) for path in paths if moved(path) != path and moved(path) not in sys.path)

    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):
            mapping = getattr(module, "MAPPING", {})
            mapping.update({package: moved(path) for package, path in mapping.items()})
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = map(moved, paths)

    here = os.path.dirname(__file__)
    hidden = importlib.machinery.PathFinder.find_spec(__name__, [path for path in sys.path if path != here])
    if hidden:
        import importlib.util

        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))


_aim_at_worktree()
