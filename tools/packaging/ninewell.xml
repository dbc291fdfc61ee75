<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninewell-replay">
    <comment>Ninewell replay</comment>
    <comment xml:lang="es">Repetición de Ninewell</comment>
    <comment xml:lang="pt_BR">Replay do Ninewell</comment>
    <icon name="ninewell"/>
    <magic><match type="string" offset="0" value="NINEWELL"/></magic>
    <glob pattern="*.nwr"/>
  </mime-type>
</mime-info>
