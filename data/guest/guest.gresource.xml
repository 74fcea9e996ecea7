<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/guest">
    <file alias="icon.svg">meldrack.svg</file>
    <file>board.css</file>
    <file>board.js</file>
    <file>dom.js</file>
    <file>game.js</file>
    <file>handling.js</file>
    <file>host.js</file>
    <file>index.html</file>
    <file>kept.js</file>
    <file>main.js</file>
    <file>menu.js</file>
    <file>moves.js</file>
    <file>page.css</file>
    <file>scene.js</file>
    <file>seats.js</file>
    <file>tiles.js</file>
    <file>words.js</file>
  </gresource>
</gresources>
