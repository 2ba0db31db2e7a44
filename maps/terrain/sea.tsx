<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sea" tilewidth="48" tileheight="48" tilecount="1200" columns="16">
 <image source="../images/terrain-sea.png" width="768" height="3600"/>
</tileset>
