<?xml version="1.0" encoding="UTF-8"?>
<ninewell version="1">
  <scores>
    <score mode="ultra" name="Bo" points="4100" lines="22" time_ms="120000" date="2026-12-26"/>
  </scores>
</ninewell>
