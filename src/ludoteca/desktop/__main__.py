import gc

from ludoteca import language
from ludoteca.desktop.service import Service, keep_log
from ludoteca.desktop.window import Window

if __name__ == "__main__":
    gc.disable()  # Loading makes no garbage. The server turns it on again.
    keep_log()
    Window(Service(), language.translator(language.from_system())).run()
