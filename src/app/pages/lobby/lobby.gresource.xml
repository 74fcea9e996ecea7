<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/lobby">
    <file>lobby.css</file>
    <file>mr-home-page.ui</file>
    <file>mr-join-page.ui</file>
    <file>mr-lobby-page.ui</file>
    <file>mr-new-game-page.ui</file>
    <file>mr-player-page.ui</file>
    <file>mr-seat-row.ui</file>
  </gresource>
</gresources>
