<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="kinds" tilewidth="8" tileheight="8" tilecount="16" columns="8">
 <image source="kinds.png" width="64" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one-way"/>
 <tile id="2" type="damage"/>
 <tile id="3" type="ladder"/>
 <tile id="4" type="ladder-top"/>
 <tile id="5" type="slope-right"/>
 <tile id="6" type="slope-left"/>
 <tile id="7" type="slope-low-right"/>
 <tile id="8" type="slope-low-left"/>
 <tile id="9" type="slope-high-right"/>
 <tile id="10" type="slope-high-left"/>
 <tile id="11" type="coin"/>
 <tile id="12" type="fence"/>
 <tile id="13" type="grate"/>
 <tile id="14" type="door"/>
 <tile id="15" type="breakable"/>
</tileset>
