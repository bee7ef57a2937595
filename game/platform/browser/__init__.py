"""The platform of a web page, on Pyodide. The page's own scripts are in build/web/page/."""
