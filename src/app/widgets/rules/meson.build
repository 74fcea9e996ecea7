widgets_sources += []
