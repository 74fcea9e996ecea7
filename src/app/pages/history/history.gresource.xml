<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/meldrack/history">
    <file>history.css</file>
    <file>chance-row.ui</file>
    <file>character-badge.ui</file>
    <file>dealt-row.ui</file>
    <file>match-row.ui</file>
    <file>mr-career-view.ui</file>
    <file>mr-deal-page.ui</file>
    <file>mr-history-section.ui</file>
    <file>mr-long-list.ui</file>
    <file>mr-match-page.ui</file>
    <file>mr-matches-page.ui</file>
    <file>mr-replay-page.ui</file>
    <file>mr-review-page.ui</file>
    <file>mr-statistics-page.ui</file>
    <file>player-row.ui</file>
    <file>replay-rack.ui</file>
    <file>round-row.ui</file>
    <file>seat-card.ui</file>
  </gresource>
</gresources>
