"""The words of a code: 256 in each language, easy to say and spell, and with no accents.

Any copy reads the words of every language, so only ever add to these.
"""

_ENGLISH = """
    acorn anchor angel animal apple apron arrow baby badger bakery balloon bamboo banana banjo
    basket beaver beetle bench bike bird blanket boat bone book bottle branch brick bridge broom
    brush bubble bucket bunny butter cabin cactus cake camel camera candle canoe carpet castle
    cave chair cheese cherry chicken chimney circle circus city clock cloud clown coat coconut
    coin comet cookie crab crayon crown daisy dinner doctor dog dolphin donkey door dragon dream
    dress drum duck eagle egg elbow elephant engine farm feather fence finger fire fish flag
    flute football forest fork fox frog garden garlic ghost giant giraffe glass glove goat gold
    goose grape grass guitar hammer hamster hand hat helmet hill hippo honey house igloo ink
    island jacket jam jelly jigsaw jungle kangaroo kettle king kitchen kite kitten koala ladder
    lake lamp leaf lemon letter lion lizard lobster magic magnet mango map marble melon milk
    mirror monkey moon mountain mouse muffin music nest noodle ocean octopus olive onion orange
    otter owl paint pancake panda paper parrot party pasta peach peanut pencil penguin pepper
    piano picnic pillow pilot pirate pizza planet pocket pond pony popcorn potato pudding
    pumpkin puppy puzzle queen rabbit radio rainbow ribbon rice river robot rocket roof rope
    salad sand school shadow shark sheep shell ship shirt silver skate sky snail snake snow soap
    sock sofa soup spider spoon star stone storm sugar summer swan table tent tiger toast tomato
    tooth tower tractor train tree trumpet tulip tunnel turtle umbrella unicorn violin volcano
    wagon walrus water window winter wizard wolf whistle zebra zoo
"""
_POLISH = """
    agrest akwarium album ananas aparat arbuz atlas autobus bajka balkon balon banan baran basen
    beczka biedronka bilet biurko bizon bocian bombka borsuk brama budzik burak burza butelka
    cebula cukier cyrk cytryna czajnik czapka czekolada czosnek dach delfin deser deszcz
    dinozaur doktor dolina domek drabina droga drzewo dynia dywan dzbanek dziadek dzwonek fala
    farba fasola flaga flet foka fontanna fotel frytki galaretka gitara globus goryl groszek
    gruszka gumka guzik gwiazda hamak herbata hipopotam indyk jagoda jajko jaskinia jezioro
    jogurt kaczka kajak kakao kaktus kalosz kanapka kangur kapelusz kapusta karuzela kasztan
    kino klocek klucz kogut kometa komin kompas konik koperta korona koszyk kotek kotwica koza
    krab kredka krokodyl krowa kubek kukurydza kura kwiatek lalka lampa latarka latawiec lekarz
    lew lisek lizak lody lornetka lupa lustro magnes makaron malina mapa marchewka maska medal
    melon miasto mleko moneta morze most motyl muszla muzyka myszka namiot narty niebo nitka
    noga nora notes nuta obiad obraz ocean ogon okno okulary omlet orzech osa owca pajac palec
    palma panda papier papuga parasol park perkusja pianino piasek pierogi piesek pilot pingwin
    piosenka pirat planeta plecak podkowa poduszka pole pomidor poranek potok prezent ptak radio
    rakieta rama rekin robot rogal rower ryba rycerz rynek rzeka salon samolot sanki sarna serce
    sernik skarb sklep skrzat smok sosna sowa statek stolik struna sukienka sweter syrena szafa
    szalik szyszka tablica talerz taniec teatr telefon tort traktor tramwaj trawa truskawka
    tulipan tunel tygrys ucho ulica wafel wagon walizka wanna wata wazon wiadro wiatrak widelec
    wilk wiosna woda worek wrona wulkan wydra wyspa zabawka zamek zebra zegar zeszyt zima zupa
"""
WORDS = {"en": _ENGLISH.split(), "pl": _POLISH.split()}
