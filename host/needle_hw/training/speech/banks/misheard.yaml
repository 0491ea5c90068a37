# How small recognisers write a word or two (model-written). None is a word that would itself ask for something else.
version: 1
misheard:
  # Verbs
  "add": at, had, ad, aad
  "set": sat, sit, sett, cet, said
  "turn": tern, torn, turne, tun, term
  "switch": swich, swish, which, swit, stitch
  "put": pot, putt, foot, poot
  "make": maik, meke, mick, mak
  "start": stark, stat, starte, star, sturt
  "stop": stob, stopp, stap, stomp
  "pause": paws, pours, paus, pawse, pores
  "resume": re zoom, rezume, presume, resoom
  "play": plea, clay, plai, pley, pray
  "skip": skipp, scip, skib, skiff
  "shuffle": shuffel, shovel, shufle, shuff all
  "repeat": re pete, repeet, repete, rip eat
  "mute": mewt, moot, meut, newt
  "dim": dem, dimm, din, deem
  "brighten": brighton, bryten, bright in, briten
  "raise": rays, raze, rais, race
  "lower": lowar, loer, low her, lowa
  "increase": in crease, increace, encrease, ink reese
  "decrease": de crease, decreese, the crease, dicrease
  "reduce": re juice, reduse, red use, ridduce
  "adjust": a just, ajust, at just, adjest
  "change": chain, chainge, chang, chains
  "activate": active it, activait, acti vate, aktivate
  "enable": in able, a nable, enabel, inable
  "disable": dis abel, dis able, disabel, dissable
  "cancel": council, cansel, counsel, can sul
  "delete": the leet, deleet, dilete, de lete
  "remove": re move, remoove, rimove, remuve
  "clear": cleer, clea, cleare, claire
  "create": crate, creat, cree ate, kreate
  "schedule": shed your, sheddle, skedule, shed you all
  "reschedule": re schedule, reskedule, re shed your, reshedule
  "book": buck, boock, buk, brook
  "remind": re mind, remined, rimind, remine
  "remember": re member, remembre, rimember, remem ber
  "write": rite, white, wright, ride
  "jot": jott, jut, jaht, jod
  "note": noat, nohte, node, moat
  "log": lug, lag, logg, lawg, blog
  "record": re cord, rekord, wreck cord, ricord
  "track": trak, trac, truck, tract
  "save": safe, saiv, sayve, shave
  "store": stor, stoar, storr, stower
  "send": sand, scent, sen, cend
  "text": tex, tecst, texed, tekst
  "reply": re ply, replie, riply, rip lie
  "call": coal, caul, col, cawl
  "dial": dile, dyal, die all, diel
  "answer": anser, ant sir, ansa, an sir
  "forward": foreword, forwerd, forwood, forard
  "tell": tel, till, tail, tal
  "ask": ax, asc, arsk, aks
  "check": czech, chek, chick, cheque
  "show": sho, shoe, shew, shoh
  "find": fined, fine, fynd, faind
  "search": surch, serch, surge, sirch
  "read": reed, reid, reade, rede
  "give": giv, gif, geve, gib
  "get": git, ged, gat, gett
  "take": tayk, taik, tek, teak
  "bring": brink, bringg, breng, brin
  "move": moove, muve, mov, moov
  "run": rum, ron, wren, runn
  "begin": be gin, big in, bigin, beggin
  "finish": finnish, finis, fin ish, finesh
  "continue": continu, con tin you, contin you, cantinue
  "reset": re set, resett, ree sat, riset
  "restart": re start, restat, ree start, restark
  "snooze": snoose, snews, snuze, sneeze
  "wake": waik, weke, wayk, whake
  "preheat": pre heat, pree heat, preheet, pre eat, pretty heat
  "heat": heet, hete, heed, heate
  "warm": worm, wharm, warme, worme
  "cool": kool, coole, cull, cule
  "boil": boyle, boyl, boile, bowl
  "brew": bru, broo, brue, brewe
  "bake": baik, bayk, beck, bak
  "roast": rost, roste, roost, rowst
  "grill": gril, grille, krill, grell
  "cook": cuck, kook, cooke, coock
  "defrost": de frost, the frost, difrost, defrossed
  "simmer": simmar, simma, sim her, cimmer
  "blend": bland, blent, blen, blende
  "pour": pore, poor, por, paw
  "fill": phil, fil, feel, fell
  "drain": drane, drayn, drein, dray in
  "wash": wosh, warsh, whash, washe
  "rinse": rince, rins, wrince, rints
  "dry": drie, dri, drye, draye
  "clean": cleen, klein, clene, glean
  "vacuum": vacume, vac you um, vakuum, back yume
  "mop": mob, mopp, mawp, mope
  "feed": fead, feet, fede, feid
  "charge": charj, chardge, chaj, sharge
  "connect": con nect, conect, kinect, can neck
  "pair": pear, pare, paire, payer
  "order": ordar, oarder, or der, odor
  "buy": bye, by, bie, buye
  "pay": pei, paye, pae, pai
  "transfer": trans fur, transfur, tranz fer, transfir
  "spent": spend, spant, spint, spen
  "paid": payed, pade, paide, peid
  "bought": bot, bort, baught, boat
  "drank": drunk, dranc, drang, drenk
  "took": tuck, tooke, tuk, toock
  "walked": wokt, walkt, wokked, walk d
  "slept": slep, slapped, slepped, slebt
  "weigh": way, whey, wey, waigh
  "measure": mesure, mezher, measher, meshure
  "convert": con vert, convurt, can vert, konvert
  "navigate": navi gate, navigait, nava gate, navegate
  "drive": dryve, drife, driv, draive
  "park": parc, pok, parke, bark
  "rotate": row tate, rotait, ro tate, wrote it
  "tilt": tilled, tillt, telt, tild
  "lift": liffed, lif, lyft, lifft
  "extend": ex tend, extent, ixtend, ecstend
  "retract": re tract, retrack, re tracked, ritract
  "print": prent, prin, printt, brint
  "scan": skan, scam, scann, scand
  "calibrate": cali brate, calabrate, caliber it, callibrate
  "dispense": dis pence, dispence, this pence, despense
  "mark": marc, mock, marke, mach
  "update": updait, updat, upp date, apdate
  "select": sellect, sell act, silect, selec
  "share": shair, cher, shere, shear
  # Verbs with the word after them
  "add a": at a, had a, adda, ada, adder
  "add an": at an, had an, addan, add and
  "add some": at some, had some, add sum, adsum
  "add the": at the, had the, ad the, addthe
  "add to": at to, had to, ad too, addto
  "set a": sat a, setter, seta, said a, set uh
  "set an": sat an, set and, setan, said an, satin
  "set the": sat the, said the, setthe, sit the, set de
  "set my": sat my, said my, setmy, set mai
  "set it": sat it, said it, setit, sed it
  "set up": setup, sat up, sed up, sett up
  "turn up": turnip, tern up, turnup, torn up
  "turn down": tern down, turndown, torn down, turned own
  "turn on": tern on, turnon, torn on, turned on
  "turn off": tern off, turnoff, torn off, turned off
  "turn the": tern the, turnthe, torn the, turn de
  "turn it": tern it, turnit, torn it, turned it
  "switch on": swich on, switchon, which on, swish on
  "switch off": swich off, switchoff, which off, swish off
  "switch to": swich to, switch too, which to, switchto
  "switch the": swich the, which the, switchthe, swish the
  "put on": putt on, puton, foot on, pud on
  "put a": putta, putter, pud a, foot a
  "put the": putt the, pud the, putthe, foot the
  "put in": putin, puddin, putt in, pud in
  "shut off": shutoff, shot off, shud off, shutt off
  "shut down": shutdown, shot down, shud down, shut doun
  "shut the": shot the, shud the, shutthe, shut de
  "open the": opin the, openthe, oh pen the, hoping the
  "close the": clothes the, cloze the, closethe, close de
  "lock the": loch the, lok the, lockthe, luck the
  "unlock the": unloch the, unlok the, unlockthe, unluck the
  "start a": starter, starta, stark a, star a
  "start the": star the, stark the, startthe, start de
  "start my": star my, stark my, startmy, stat my
  "stop the": stob the, stopthe, stop de, stap the
  "pause the": paws the, pours the, pausethe, paus the
  "play some": place um, play sum, playsome, clay some
  "play the": played the, clay the, playthe, plea the
  "play my": played my, plea my, playmy, clay my
  "play me": plea me, playme, clay me, plai me
  "skip this": skipped this, skip dis, skipthis, scip this
  "listen to": lissen to, listen too, listento, lesson to
  "dim the": dem the, din the, dimthe, deem the
  "make a": maker, maka, mick a, maik a
  "make it": makeit, may kit, maik it, mek it
  "make me": makeme, mick me, maik me, make mi
  "remind me": remindme, remine me, re mind me, remained me, reminded me
  "wake me": wakeme, waik me, wait me, whake me
  "write down": white down, right down, ride down, might down
  "write a": right a, writer, rite a, white a
  "jot down": jod down, jotdown, jut down, got down
  "note that": noat that, node that, notethat, note dat
  "note down": node down, noat down, notedown, note doun
  "take a": taker, taka, taik a, tek a
  "log a": logger, lager, loga, lug a
  "log my": lug my, logmy, lag my, log mai
  "log that": lug that, logthat, lag that, log dat
  "record a": recorder, recorda, re cord a, rekord a
  "save a": saver, savor, safe a, sava
  "save the": safe the, savethe, saiv the, save de
  "save this": safe this, save dis, savethis, saiv this
  "create a": creator, crate a, creata, crater
  "schedule a": scheduler, shed your a, skedule a, shedula
  "book a": booker, buck a, booka, buk a
  "send a": sender, sand a, senda, sent a
  "send an": send and, sand an, sendan, sent an
  "reply to": reply too, re ply to, replyto, replied to
  "tell me": tellme, tel me, till me, tell mi
  "show me": showme, sho me, shoe me, show mi
  "give me": gimme, giv me, giveme, gif me
  "get me": getme, git me, ged me, get mi
  "take me": takeme, taik me, tek me, take mi
  "check the": czech the, chek the, checkthe, chick the
  "look up": lookup, luck up, luke up, look upp
  "search for": surge for, serch for, searchfor, search fer
  "pick up": pickup, pic up, pig up, peck up
  "hang up": hangup, hung up, hank up, hang upp
  "heat up": heatup, heed up, eat up, heet up
  "warm up": warmup, worm up, wharm up, warm upp
  "cool down": cooldown, kool down, cull down, cool doun
  "speed up": speedup, spead up, speet up, speed upp
  "slow down": slowdown, slo down, sloe down, slow doun
  "go to": goto, go too, goe to, gotoo
  "go back": goback, go bac, go bag, goe back
  "change the": chains the, changethe, chain the, change de
  "cancel the": council the, cansel the, counsel the, cancelthe
  "cancel my": council my, cansel my, counsel my, cancelmy
  "run the": rum the, runthe, ron the, run de
  "i spent": eye spent, ispent, i spend, ice pent, i spant
  "i paid": i payed, eye paid, ipaid, i pade
  "i bought": i bot, eye bought, ibought, i bort
  "i had": i hat, eye had, ihad, i hed
  "i ate": eye ate, iate, i et, aye ate
  "i drank": i drunk, eye drank, idrank, i drang
  "i took": i tuck, eye took, itook, i tuk
  "i ran": iran, eye ran, i rann, i wren
  "i did": i dead, eye did, idid, i dit
  "i weigh": i way, eye weigh, i whey, iway
  "i just": i jest, eye just, ijust, i jus
  # Courtesy words and openings
  "please": pleas, pleese, plees, pleaze, fleas
  "thanks": tanks, thanx, thinks, thangs
  "thank you": thankyou, tank you, thank ewe, than q, think you
  "cheers": chairs, cheerz, chears, shears
  "okay": o k, oh kay, okey, o kay
  "hey": hay, hei, heh, ay
  "hello": hallo, hullo, hell o, halo
  "alright": all right, al rite, awright, orright
  "actually": actualy, ack chilly, achually, act chewly
  "kindly": kind lee, kinely, kindley, kind ly
  "quickly": quick lee, quikly, quickley, kwickly
  "just": jus, jest, joust, juss
  "also": all so, allso, alsow, awl so
  "again": a gain, agen, a gen, agin
  "sorry": sory, sari, sorrey, saw ree
  "excuse me": scuse me, excuseme, ex cuse me, excuse mi
  "can you": canyou, ken you, can ewe, kin you, can u
  "could you": couldyou, cud you, good you, could ya, could chew
  "would you": wood you, wouldyou, wud you, would ya
  "will you": willyou, wheel you, wil you, willya
  "can i": canai, ken i, can eye, kin i
  "i want": i wunt, eye want, iwant, i wand
  "i need": i knead, eye need, ineed, i neat
  "i'd like": id like, i'd lake, eyed like, ide like
  "want to": wanna, wanto, wand to, want too
  "need to": knead to, needto, neat to, need too
  "let's": lets, lats, less, letts
  "for me": forme, fer me, form e, for mi
  "go ahead": go a head, goahead, go ahed, goa head
  "right now": rightnow, rite now, ride now
  "what's": whats, watts, wots, what s
  "what is": what his, whatis, wat is, watt is
  "how much": howmuch, how match, how mutch, ow much
  "how many": howmany, how meny, how manny, ow many
  "how long": howlong, how lung, howl long, ow long
  # Prepositions and small words
  "the": de, thee, da, th
  "my": mai, mi, ma, mye
  "and": an, ant, und
  "then": than, den, thenn, thin
  "that": dat, thet, thad, tat
  "this": dis, thiss, these, thes
  "some": sum, som, summ, sam
  "with": wit, whith, width, wiv
  "from": frum, form, fram, frome
  "about": a bout, abowt, a boat, bout
  "into": in to, intoo, inta, in too
  "called": cold, cauld, calld, culled
  "named": naimed, name d, naymed, namd
  "titled": tidled, title d, tight old, tytled
  "saying": sayin, say in, seying, sane
  "every": evry, ev ery, avery, everry
  "until": un till, untill, and till, intil
  "in the": inthe, in de, and the, inn the
  "to the": tothe, too the, to de, ta the
  "to my": tomy, too my, to mai, tumai
  "on the": onthe, on de, awn the, on thee
  "on my": onmy, on mai, awn my, on ma
  "at the": atthe, ad the, at de, hat the
  "for the": forthe, fer the, for de, fur the
  "for a": fora, fer a, for uh, fur a
  "of the": ofthe, ov the, of de, uv the
  "from the": fromthe, frum the, form the, from de
  "with a": witha, wither, wit a, width a
  "all the": allthe, awl the, all de, ol the
  # Home
  "light": lite, lyte, blight
  "lights": lites, lytes, lice, light s
  "the lights": the lites, delights, thelights, the lytes
  "lamp": lamb, lump, lampe, lam
  "bulb": bolb, bulp, balb, bulbe
  "brightness": bright ness, briteness, brightnes, brightnis
  "colour": culler, collar, coler, cullor
  "color": culler, collar, coller, kolor
  "living room": livingroom, leaving room, livin room, living rum
  "bedroom": bed room, bedrum, bad room, betroom
  "bathroom": bath room, bathrum, baff room, barthroom
  "kitchen": kitchin, kitten, kit chin, kichen
  "dining room": diningroom, dinning room, dyning room, dying room
  "hallway": hall way, haul way, holway, hallwey
  "garage": garaj, ga rage, garridge, garadge
  "garden": guarden, gardin, guard in, gardon
  "office": offis, ofice, offiss, awfice
  "basement": base meant, basment, baysment, basemint
  "upstairs": upstares, upsteers, upstars, upstairz
  "downstairs": downstares, downsteers, downstars, dounstairs
  "porch": portch, poach, porche, pawch
  "lounge": lownge, lounj, lunge, launge
  "nursery": nursary, nurse ree, nersery, nursry
  "patio": patty o, pattio, paddy oh, pateo
  "door": dor, doar, dore, daw
  "front door": frontdoor, frunt door, front dor, fronted or
  "back door": backdoor, bag door, bac door, back dor
  "window": windo, win dough, windoe, wind oh
  "blinds": blines, blynds, blind s, blindz
  "curtains": curtins, kurtains, cur tins, certains
  "shutters": shudders, shuttas, shut ers, shuters
  "gate": gait, gayt, gaite, gade
  "thermostat": thermo stat, thermos that, thermastat, thermal stat
  "temperature": temprature, tempature, temper chair, tempricher
  "heating": heeting, heat in, heeding, eating
  "heater": heeter, heat her, heeder, heata
  "radiator": radi ator, radiater, ready ator, raydiator
  "boiler": boyler, boil her, boila, boilar
  "air conditioning": airconditioning, air condishening, hair conditioning, air condition in
  "degrees": degreez, de grease, the grees, digrees
  "celsius": selsius, sell see us, celcius, celsias
  "fahrenheit": faren height, farenheit, fair in height, farrenhite
  "fan": fann, phan, fen, fam
  "humidity": humid ity, humidety, hue midity, umidity
  "humidifier": humid a fire, humidifyer, humidi fire, umidifier
  "purifier": pure a fire, purifyer, puri fire, pure ifier
  "plug": plugg, pluck, plag, blug
  "socket": sock it, sockit, soket, sock at
  "sprinklers": sprinkles, sprink lers, sprinklas, sprinklars
  "camera": camra, cam era, kamera, cammera
  "doorbell": door bell, dorbel, door belle, dore bell
  "security": securety, secure ity, sick urity, sekurity
  "scene": seen, sene, sceen, cene
  "mode": mowed, moad, mod, mohd
  "television": tele vision, tell a vision, televison, telly vision
  "tv": t v, tee vee, teevee, tivi
  "channel": chanel, channal, chan all, channle
  "washing machine": washingmachine, washing mashine, washin machine, watching machine
  "dryer": drier, dry her, drya, dryar
  "laundry": londry, lawn dree, laundrey, lawndry
  "shower": shour, showa, show er, showar
  "percent": per cent, persent, per scent, purse sent
  # Kitchen and food
  "oven": ovan, uvven, of in, ovin
  "microwave": micro wave, mike row wave, microwaive, my crow wave
  "dishwasher": dish washer, dishwosher, dish watcher, this washer
  "fridge": frige, fridj, frij, fritch
  "freezer": freeze her, freeza, freaser, frieser
  "kettle": kettel, cattle, ketle, ket all
  "toaster": toster, toast her, toasta, tosta
  "stove": stoav, stofe, stowve, stov
  "air fryer": airfryer, air friar, air frier, hair fryer
  "timer": time her, tymer, timor, time are, tima
  "a timer": a time her, atimer, a timor, uh tymer
  "timer for": time her for, timerfor, timor for, time afore
  "coffee": coffy, cough ee, cofee, kofi
  "espresso": expresso, es presso, a spresso, espreso
  "latte": lah tay, lattay, lotte, latay
  "cappuccino": cappa chino, capuchino, cup a chino, capachino
  "tea": tee, tey, tii, teah
  "water": warter, wata, wader, wotter
  "milk": melk, milc, mulk, milck
  "bread": bred, brad, bredd, breade
  "eggs": egs, aigs, ex, eggz
  "butter": budder, but her, butta, buter
  "cheese": cheeze, chees, cheas, she's
  "chicken": chickin, chick in, chiken, chicking
  "pasta": pastor, pass ta, pahsta, past a
  "rice": ryce, rise, rhys, ryse
  "pizza": peetsa, pitsa, pete za, piza
  "potatoes": potatos, po tatoes, pot a toes, patatoes
  "tomatoes": tomatos, to martos, tom a toes, tamatoes
  "bananas": bannanas, ba nanas, banannas, bunanas
  "apples": appels, app pulls, aples, apple s
  "yogurt": yo gurt, yoghert, yogert, yoggurt
  "salad": salid, sallad, sal ad, saled
  "sandwich": sand witch, sanwich, samwich, sand which
  "sugar": shugar, shooger, suger, shugga
  "flour": flower, flowr, flaur, floure
  "recipe": resipe, ress a pee, recipie, ressipy
  "breakfast": brekfast, break fast, breckfust, brek first
  "lunch": lanch, lunsh, luntch, lynch
  "dinner": diner, dinna, din her, dinnar
  "snack": snak, snac, smack, snag
  "meal": meel, mele, meale, mill
  "calories": callories, calorys, cal or ease, calaries
  "protein": pro teen, proteen, protien, proteam
  "grams": grahams, gramz, grems, grans
  "ounces": ownces, ounzes, ounce is, ounses
  "litres": leaders, leeters, leetas, litters
  "millilitres": milli leaders, mila leeters, milly litres, mill a liters
  "cups": cupps, cops, kups, cubs
  "glass": glas, glace, glahs, class
  # Music and media
  "music": musik, muse ick, mu sic, musick
  "some music": sum music, somemusic, some musik, sum muse ick
  "song": sung, songg, sawng, son
  "songs": songz, sungs, sawngs, song s
  "album": albem, al bum, albam, elbum
  "artist": artest, art ist, ardist, are tist
  "playlist": play list, playlest, plailist, play lists, play least
  "podcast": pod cast, pot cast, podcasst, pod cost
  "radio": raydio, ready oh, radeo, ray dio
  "station": stashun, stay shun, stashion, staytion
  "volume": vollume, vol yume, volum, valium
  "the volume": thevolume, the vollume, de volume, the valium
  "louder": lowder, loud her, louda, lauder
  "quieter": quiter, quiet her, kwieter, quieta
  "speaker": speeker, speak her, speaka, spiker
  "next": necks, nex, nekst, nest
  "previous": preevious, pre vious, previus, preview us
  "episode": epi sode, episoad, eppisode, ep a sewed
  "audiobook": audio book, awdio book, audi o book, ordio book
  "jazz": jas, jaz, jass, chaz
  "classical": classicle, classic all, clasical, class ickle
  "rock": roc, rok, wrock, rawk
  "bass": base, baiss, bayce, bace
  "bluetooth": blue tooth, blew tooth, blutooth, blue toof
  "headphones": head phones, hedphones, head fones, had phones
  "movie": moovie, move ee, movy, muvie
  "subtitles": sub titles, subtitels, sub tidals, subtytles
  # Reminders, calendars and times
  "reminder": re minder, remainder, remind her, reminda, riminder
  "a reminder": a remainder, areminder, a remind her, a re minder
  "me to": me too, meto, mi to, me ta
  "alarm": a larm, alam, allarm, a lawm
  "an alarm": and alarm, analarm, an a larm, in alarm
  "calendar": calender, colander, cal ender, calandar
  "my calendar": my calender, mycalendar, my colander, mai calandar
  "appointment": a pointment, apointment, a point meant, appointmant
  "meeting": meating, meet in, meeding, meting
  "event": a vent, evant, ivent, e vent
  "agenda": a gender, ajenda, a genda, agender
  "diary": dairy, diery, die ree, dyary
  "birthday": birth day, berthday, burthday, birfday
  "dentist": dentest, den tist, dentiss
  "doctor": docter, dock tor, docta, dr
  "deadline": dead line, dedline, dead lion, deadlyne
  "today": to day, too day, tuday, taday
  "tomorrow": to morrow, tomorow, tamarrow, to marrow, tommorow
  "tonight": to night, tonite, too night, tunite
  "yesterday": yester day, yesturday, yes terday, yestaday
  "morning": mourning, mornin, more ning, morening
  "afternoon": after noon, afternune, after new, aftanoon
  "evening": evning, even ing, eve ning, evenin
  "midnight": mid night, midnite, mid knight, mitnight
  "noon": nune, newn, nuun
  "o'clock": o clock, oclock, a clock, oh clock
  "minutes": minuts, minits, minnits, min its
  "minute": minit, minnit, min it, minut
  "seconds": secons, sekonds, seck unds, secunds
  "hours": ours, owers, hourz, howers
  "hour": our, ower, howr, houre
  "week": weak, wheek, weke, wick
  "weekend": week end, weakened, weak end, weekand
  "month": munth, monf, mounth, monthe
  "daily": dayly, daley, day lee, dailey
  "monday": mon day, munday, mundy, mondy
  "tuesday": tues day, chews day, tuseday, tewsday
  "wednesday": wensday, wends day, when's day, wednes day
  "thursday": thurs day, thersday, thirsday, furs day
  "friday": fry day, fryday, fridy, fri day
  "saturday": satur day, satterday, sadder day, saterday
  "sunday": sun day, sundae, sonday, sundy
  # Notes, lists and contacts
  "a note": anote, a noat, a node, uh note
  "notes": noats, nodes, note s, notez
  "memo": memmo, mem o, meh mo, memoe
  "list": lest, lissed, liszt, lis, least
  "my list": my lest, mylist, my least, mai list
  "to do": todo, to due, too do, to dew
  "do list": dulist, due list, do lest, dualist
  "shopping list": shoppinglist, chopping list, shoppin list, shopping lest
  "grocery list": grossery list, grocerylist, gross re list, grocery lest
  "task": tusk, tasc, tarsk, tass
  "item": itam, eye tem, idem, aitem
  "idea": i dear, idear, eye dea, ideer
  "journal": jernal, journel, jurnal, churnal
  "entry": entree, en tree, entrey, intry
  "title": tidal, titel, tight all, tytle
  "label": lable, lay bell, labal, laybel
  "priority": priorety, pry ority, prior ity, pryority
  "urgent": ergent, urge ant, urgint, ur gent
  "contact": con tact, contac, kontact, contacked
  "contacts": con tacts, contax, contacs, kontacts
  "new contact": knew contact, newcontact, nu contact, new con tact
  "phone": fone, foam, phoan, phown
  "phone number": phonenumber, fone number, foam number, phone numba
  "number": numba, numbar, num ber, nummer
  "address": a dress, adress, ad dress, addres
  "name": naim, nayme, neme, nam
  # Messages
  "message": massage, messige, mess age, mesage
  "a message": a massage, amessage, a messige, a mess age
  "messages": massages, messiges, mess ages, mesages
  "email": e mail, e male, emale, ee mail
  "voicemail": voice mail, voice male, voicemale, voys mail
  "inbox": in box, inbocks, in bocks, imbox
  "subject": sub ject, subjec, subjict, sub checked
  "notifications": notifi cations, notificashuns, noda fications, notifacations
  # Money and shopping
  "expense": ex pence, expence, expanse, ixpense
  "an expense": and expense, an expanse, anexpense, an ex pence
  "budget": budge it, budjet, bud jet, budgit
  "balance": ballance, balence, bal ants, balanse
  "account": a count, acount, a cound, accownt
  "savings": saving s, savins, sayvings, shavings
  "payment": pay meant, paymant, pay mint, paiment
  "receipt": reseat, re seat, receet, reciept
  "invoice": in voice, invoyce, envoice, in voys
  "dollars": dollers, dollas, doll ars, dolars
  "pounds": pounce, pownds, pouns, poundz
  "euros": you rose, yuros, euroes, your ohs
  "money": munny, monny, mony, muney
  "groceries": grosseries, grocerys, gross a rees, grosheries
  "rent": wrent, rant, rend, rentt
  "bill": bil, beel, bille, bell
  "price": pryce, prize, prise, brice
  "basket": bask it, baskit, bas kit, bascet
  "cart": kart, cot, carte, cahrt
  "delivery": delivry, de livery, the livery, deliver ee
  "package": packige, pack age, pakage, packidge
  "quantity": quantety, kwantity, quan tity, quannity
  # Health and workouts
  "weight": wait, wate, waight, whate
  "my weight": my wait, myweight, my wate, mai weight
  "blood pressure": bloodpressure, blud pressure, blood presher, blood precious
  "blood sugar": bloodsugar, blud sugar, blood shugar, blood shooger
  "heart rate": heartrate, hard rate, hart rate, heart rait
  "glucose": glue cose, glucoze, glue coats, glukose
  "medication": medi cation, medicashun, meda cation, medic ation
  "medicine": medisin, medsin, med a sin, medecine
  "pills": pils, peels, pillz, pill s
  "dose": doce, doze, dohs, doas
  "vitamin": vita min, vitamen, vite a min, vytamin
  "milligrams": milli grams, milagrams, milly grahams, mill a grams
  "symptom": simptom, simp tum, symptum, simtom
  "headache": head ache, hedake, head ake, head egg
  "sleep": sleap, slepe, sleeb, slip
  "mood": mooed, mude, moode, moud
  "workout": work out, werkout, work owt, wirkout
  "a workout": a work out, aworkout, a werkout, uh work owt
  "exercise": exersize, exer size, excercise, extra size
  "running": runnin, run in, runing, ronning
  "walk": wok, wawk, walke, wolk
  "cycling": sigh cling, sykling, cycle ing, cyclin
  "swimming": swimmin, swim in, swiming, swimmeng
  "yoga": yo ga, yoger, yogah, yowga
  "squats": squots, skwats, squads, squat s
  "push ups": pushups, push upps, bush ups, poosh ups
  "reps": wreps, repps, raps, rebs
  "steps": stepps, stebs, staps, step s
  "treadmill": tread mill, tredmill, thread mill, tredmil
  "incline": in cline, inkline, ink line, encline
  "distance": distence, dis tance, distants, distanse
  "miles": myles, mials, my els, milez
  "kilometres": kilo meters, kill ometers, killometers, kilometas
  "kilos": keelos, key lows, killos, kiloes
  # Vehicles and machines
  "car": kar, cah, carr, caar
  "engine": enjin, en gin, engin, enjine
  "headlights": head lights, hedlights, head lites, had lights
  "wipers": wypers, vipers, wipe hers, wipas
  "windscreen": wind screen, winscreen, win screen, windskreen
  "windshield": wind shield, winshield, win shield, wind sheeld
  "sunroof": sun roof, son roof, sunroofe, sun ruth
  "trunk": trunc, drunk, tronk, trank
  "seat": seet, sete, seed, ceat
  "mirror": mirrer, mira, meer, mirra
  "cruise control": crews control, cruisecontrol, cruz control, cruise controll
  "directions": direct shuns, direcshuns, die rections, derections
  "route": root, rout, roote, rute
  "traffic": trafic, traffick, traf ick, traffik
  "fuel": fewel, few all, fule, fuell
  "battery": battry, batter ee, baddery, batery
  "charging": charjing, charge in, chargin, charge ing
  "speed": spead, speet, spede, sbeed
  "pressure": presher, preshure, press sure, presure
  "motor": moter, mo tor, moder, mota
  "pump": pomp, pum, pumpe, bump
  "valve": valv, valf, valbe
  "conveyor": conveyer, con veyor, convey her, canveyor
  "compressor": compresser, com pressor, compress her, kompressor
  "generator": generater, jenerator, gener ator, jenna rater
  "printer": printa, print her, prenter, printar
  "robot": row bot, robut, row boat, ro bot
  "machine": mashine, ma sheen, mashin, machene
  "sensor": censor, senser, sense or, sensa
  "filter": philter, filta, fil ter, filtar
  "power": powa, pow er, powar
  "level": levle, lev all, levell, levil
  "status": staytus, state us, stattus, statis
  "settings": settingz, settins, seddings, setings
  "program": pro gram, progrum, pro graham, programm
  "cycle": sykle, sigh cull, cycel, psychle
  "zone": zoan, sone, zown, zohn
  "position": posishun, po sition, pazition, posision
  "maximum": maxi mum, maximam, max a mum, macsimum
  "minimum": mini mum, minimam, minna mum, minnimum
  "medium": meedium, media m, me dium, mediem
  "automatic": auto matic, automatick, otto matic, ortomatic
  "weather": whether, wether, weatha, wheather
  "forecast": forcast, fore cast, forkast, fore cost
  "ignition": ig nishun, ignishen, igni tion, ignision
  "brake": brayk, braik, brak, brayke
  "tyre": tire, tyer, tie er, tyar
  "throttle": throttel, throt all, frottle, throddle
  "steering": stearing, steer in, steerin, stiring
  "destination": desti nation, destinashun, dest a nation, destanation
  "airport": air port, airpourt, hair port, ere port
  "trailer": trailor, trail her, trayler, traila
  "tractor": tracter, trac tor, trakta, tracked her
  "anchor": anker, ankor, anger, anca
  "drone": droan, drown, drohn, droned
  "altitude": alti tude, altitood, alta tude, altitewd
  "mower": moer, mowa, mo er, mohr
  "spindle": spindel, spin dull, spindal, spendle
  "nozzle": nozzel, nozle, nuzzle, nozzal
  "laser": lazer, lay zer, laysa, lazar
  "voltage": voltige, vault age, volt edge, voltidge
  "tank": tanc, tenk, tang, tanke
  "vent": vend, vint, ventt, fent
  "angle": angel, ang gull, angal, ankle
  "height": hite, hight, hyte, haight
  "display": dis plai, displey, displai, desplay
  "screen": scream, skreen, screan, screne
  "projector": projecter, pro jector, prajector, projecta
  "microphone": micro fone, mike rophone, microfone, mycrophone
  "photo": foto, foe toe, fotoh, phodo
  "picture": pitcher, pikcher, pic ture, pictcha
  "video": vidio, viddy oh, vid eo, vidyo
  "wifi": wi fi, why fi, wify, why fie
  "profile": pro file, profyle, pro phile, proefile
  "preset": pree sett, presett, presat, preeset
  "routine": root een, rooteen, ru tine, routeen
  # Colours and qualities
  "red": redd, rad, rhed, wred
  "blue": blew, bloo, blu, bleu
  "green": grean, grene, grin, greene
  "yellow": yello, yell oh, yeller, yellah
  "orange": oranj, orinj, or ange, ornge
  "purple": purpel, perple, purr pull, purpal
  "white": wite, whyte, wight, whit
  "warmer": wormer, warma, war mer, wharmer
  "cooler": kooler, coola, coo ler, coolar
  "brighter": briter, bright her, bryter, brighta
  "faster": fasta, fast her, farster, fastar
  "slower": slo er, slowa, slow her, sloer
  "higher": hire, hier, hiya, hyer
  "large": larj, lodge, lardge, larch
  "small": smal, smawl, smol, smaul
  "normal": normle, normull, normel, norm all
  "eco": eeko, eko, eek oh, eako
  # More two-word runs
  "turn my": tern my, turnmy, torn my, turn mai
  "switch it": swich it, switchit, which it, swish it
  "put it": putt it, pud it, putit, foot it
  "make the": maik the, makethe, mick the, make de
  "raise the": rays the, raze the, raisethe, race the
  "lower the": lowa the, lowerthe, loer the, lower de
  "bring the": brink the, bringthe, brin the, bring de
  "move the": moove the, movethe, mov the, move de
  "clean the": cleen the, cleanthe, klein the, glean the
  "water the": warter the, wader the, waterthe, wata the
  "feed the": feet the, feedthe, fead the, feed de
  "fill the": phil the, feel the, fillthe, fil the
  "preheat the": pre heat the, preheet the, pre eat the, preheatthe
  "delete the": deleet the, dilete the, deletethe, de lete the
  "remove the": remoove the, rimove the, removethe, remuve the
  "clear the": cleer the, clearthe, claire the, clea the
  "read my": reed my, readmy, reid my, read mai
  "check my": czech my, chek my, checkmy, chick my
  "find a": finder, fined a, finda, fine a
  "find my": fine my, fined my, findmy, find mai
  "call my": coal my, callmy, caul my, call mai
  "text my": tex my, textmy, texed my, tekst my
  "order some": order sum, ordersome, odor some, oarder some
  "order a": ordera, odor a, oarder a, order uh
  "pay the": paythe, pei the, paye the, pay de
  "remember that": re member that, rememberthat, remember dat, rimember that
  "remember to": remember too, re member to, rememberto, rimember to
  "navigate to": navigate too, navigait to, navigateto, navagate to
  "connect to": connect too, kinect to, conect to, connectto
  "note to": noat to, node to, noteto, note too
  "jot this": jod this, jut this, jot dis, jotthis
  "write this": right this, white this, rite this, ride this
  "save my": safe my, savemy, saiv my, save mai
  "add my": at my, had my, addmy, ad my
  "add it": at it, had it, addit, ad it
  "new note": knew note, newnote, nu note, new noat
  "next song": necks song, nextsong, neck song, next sung
  "next week": next weak, necks week, nextweek, nex week
  "this morning": this mourning, thismorning, dis morning, this mornin
  "this evening": this evning, thisevening, dis evening, this even ing
  "every day": everyday, evry day, avery day, every dae
  "meeting with": meating with, meeting wit, meetingwith, meeding with
  "glass of": glassa, glas of, class of, glass ov
  "cup of": cuppa, cupof, cop of, cup ov
  "i walked": eye walked, i wokt, iwalked, i walkt
  "i slept": eye slept, i slep, islept, i slapped
  "i feel": eye feel, ifeel, i feal, i phil
