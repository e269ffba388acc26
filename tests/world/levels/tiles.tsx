<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="4" columns="4">
 <tile id="0" type="solid"/>
 <tile id="1" type="ladder"/>
 <tile id="2" type="coin"/>
 <tile id="3" type="breakable"/>
</tileset>
