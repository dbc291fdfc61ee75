<ninewell-game version="1">
    <name>Ten in three</name>
    <rules>modern</rules>
    <lines>10</lines>
    <time>3000</time>
</ninewell-game>
