// zlib's preset dictionary for links: the text that an assignment is likeliest to repeat. It has the classroom's
// lessons as they once were, the sentences that the editor writes, and the formats' own words. Links that are out there
// need it, so it must never change, even when those do.
#pragma once

#include <string_view>

namespace bastide::ui {

inline constexpr std::string_view link_dictionary =
    R"words(bastide-assignment 1
bastide-lesson 3
title: Counting and multiplying
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
say: This land is made of square tiles. The little people are meeples. Red is on a long road. Blue is in a small city. Who gets more points? Make a guess!
table
tiles: A 0,0 270; U 1,0 0; W 2,0 90
figures: red meeple road E 1,0
say: A road is finished when it stops at both ends. It gives 1 point for each tile. The end tiles count too: 1, 2, 3. Red gets {red final} points.
show: road E 1,0
table
tiles: W 0,0 180; U 1,0 0; V 2,0 0; B 3,0 0
tiles: E 0,1 90; E 1,1 270; V 2,1 180; A 3,1 90
figures: red meeple road E 1,0
ask: Follow Red’s road from end to end. How many points does it give?
answer: {red final}
wrong: 3 | The two tiles where the road stops count too.
wrong: 4 | Nearly! Say “1” on the very first tile, before you move your finger.
wrong: 8 | That is every tile. Count only the tiles that Red’s road is on.
show: road E 1,0
done: The road is on 5 tiles, so it gives {red final} points.
table
tiles: A 1,0 270; U 2,0 0; U 3,0 0; V 4,0 0
tiles: U 1,1 0; U 2,1 0; A 3,1 90; V 4,1 180
figures: red meeple road E 2,0; blue meeple road E 2,1
task: You are Red. A road stops at a crossing. Where does this tile finish your road?
solution: place W 5,1 90; pass
accept: finishes road E 2,0
wrong: finishes road E 2,1 | That finishes Blue’s road, so Blue would get the points. Follow your own road.
wrong: Your road is still open. Follow it to the end that does not stop.
done: 5 tiles and 1 more make 6. You get {red} points.
table
tiles: E 0,0 90; G 1,0 0; E 2,0 270
figures: blue meeple city E 1,0
say: A city is finished when its wall goes all the way round. It gives 2 points for each tile. Count in twos: 2, 4, 6. Or multiply: 3 × 2 = {blue final}.
show: city E 1,0
table
tiles: E 0,0 90; R 1,0 180; N 2,0 270; V 3,0 270
tiles: B 0,1 0; N 1,1 90; N 2,1 0; A 3,1 180
figures: blue meeple city S 1,0
ask: How many points does Blue’s city give?
answer: {blue final}
wrong: 5 | That is the number of tiles. In a city, each tile gives 2 points.
wrong: 7 | That is 5 + 2. But every tile gives 2, so count in twos.
wrong: 16 | Good counting in twos! But count only the tiles that the city is on.
show: city S 1,0
done: 5 tiles, with 2 points each: 5 × 2 = {blue final}.
table
tiles: D 0,0 180; U 1,0 0; D 2,0 180; U 3,0 0; D 4,0 180
tiles: E 0,1 0; B 1,1 0; E 2,1 0; B 3,1 0; E 4,1 0
figures: red meeple city N 0,1; red meeple city N 2,1; red meeple city N 4,1
ask: Red has three little cities. Which calculation gives the points for all three?
answer: 3 × 4
wrong: 3 + 4 | There are 3 cities, and each gives 4 points. You need 4 three times.
wrong: 4 + 4 | That is right for two cities. Red has one more.
wrong: 3 × 2 | That counts the tiles. How many points does one little city give?
done: Each city gives 4 points. 4 + 4 + 4 is 3 × 4, and that makes {red final}.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: Can you find the little coat of arms? In a finished city, each one gives 2 more points. The tiles give 4 × 2 = 8. Then 8 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; N 2,0 270; B 3,0 0
tiles: N 0,1 90; Q 1,1 0; P 2,1 0; A 3,1 90
figures: red meeple city S 1,0
ask: Look out for coats of arms. How many points does Red’s city give?
answer: {red final}
wrong: 8 | You found 6 tiles and 2 coats of arms. Each of them gives 2 points.
wrong: 12 | That is right for the tiles. Now add the coats of arms.
wrong: 14 | Nearly! There are two coats of arms, and each gives 2 points.
show: city S 1,0
done: The tiles give 6 × 2 = 12. The coats of arms give 2 × 2 = 4. Together that is {red final}.
table
tiles: N 0,0 180; R 1,0 180; B 3,0 0; M 4,0 180; M 5,0 270
tiles: N 0,1 90; N 1,1 0; V 2,1 270; V 3,1 0; E 4,1 0
figures: red meeple city S 1,0; red meeple city N 4,1
task: You are Red. This tile can finish one of your two cities. Finish the one that gives more points.
mark: 2,0; 5,1
solution: place E 5,1 0; pass
wrong: finishes city S 1,0 | That city is bigger, and gives 5 × 2 = 10. Now work out the other one, with its coats of arms.
wrong: Both your cities are still open. The stars show the gaps in their walls.
done: 4 tiles and 2 coats of arms give {red} points. The bigger city would give only 10.
table
tiles: U 0,0 90; V 1,0 180; W 2,0 90; E 3,0 180
tiles: J 0,1 180; B 1,1 0; U 2,1 90; E 3,1 0
tiles: L 0,2 0; V 1,2 0; V 2,2 180
figures: blue meeple monastery 1,1
say: Blue is at a monastery. With tiles all round it, it is finished. It gives 1 point for each tile of that square: 3 rows of 3, or 3 × 3 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 180; V 1,0 90; U 2,0 270; E 3,0 90; K 4,0 270; W 5,0 180; X 6,0 180
tiles: E 0,1 180; B 1,1 0; U 2,1 90; E 3,1 90; D 4,1 270; A 5,1 0; V 6,1 180
tiles: E 0,2 0; V 1,2 270; W 2,2 180; U 3,2 180; W 4,2 90; U 5,2 90; V 6,2 270
figures: red meeple monastery 1,1; red meeple monastery 5,1
ask: Red has two monasteries. How many points do they give together?
answer: {red final}
wrong: 16 | You counted the tiles round them. Each monastery’s own tile counts too.
wrong: 21 | That is every tile. The 3 tiles down the middle are next to no monastery.
wrong: 36 | Only a city gives 2 points for each tile. A monastery gives 1.
done: Each monastery gives 3 × 3 = 9. Two of them give 2 × 9 = {red final}.
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0; E 3,0 270; V 4,0 270
tiles: A 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; W 4,1 90
figures: blue meeple city E 2,0; blue meeple road E 2,1
ask: Blue has a road and a city. How many points is that in all?
answer: {blue final}
wrong: 8 | That is the number of tiles. The city’s tiles give 2 points each.
wrong: 16 | Count in twos only for the city. The road’s tiles give 1 point each.
wrong: 30 | 5 and 6 are right. To put them together, add them.
done: The road gives 5. The city gives 3 × 2 = 6. And 5 + 6 = {blue final}.
table
tiles: V 0,0 270; J 1,0 90; G 2,0 0; N 3,0 270
tiles: V 0,1 180; V 1,1 90; B 2,1 0; N 3,1 90
figures: red meeple city E 2,0
ask: A hard one! Red wants to finish this city for 14 points, with no coat of arms. How many more tiles does it need?
answer: 3
wrong: 6 | 6 points are missing. How many tiles is that?
wrong: 7 | It needs 7 tiles in all. Some of them are there already.
wrong: 10 | That is 14 − 4. But 14 counts points, and 4 counts tiles. How many tiles give 14 points?
done: 7 × 2 = 14, so the city needs 7 tiles. It has 4, and 4 + 3 = 7.
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
ask: Back to the long road and the small city. Who gets more points, and how many more?
answer: Blue, 1 more
wrong: Blue, 3 more | Count the road again. The two end tiles count too.
wrong: Red, 1 more | Look closely at the city. Is there a coat of arms?
wrong: Red, 4 more | Red has 4 more tiles. But more tiles do not always give more points.
done: The road gives {red final}. The city gives 3 × 2 + 2 = {blue final}. Was your guess right?
say: Multiplying is a quick way to count equal groups. Now draw a city of your own that gives 20 points. Can you find another way?
bastide-assignment 1
bastide-lesson 1
title: Area and majority
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
say: Three players built this city from square tiles, and put meeples in it as knights. Red has 3, Blue has 2 and Yellow has 2. The city gives points. Who should get them? What would be fair?
table
tiles: A 0,0 0; E 1,0 90; E 2,0 270; V 3,0 270
tiles: U 0,1 90; V 1,1 270; W 2,1 0; W 3,1 180
say: Area is how many tiles cover a land. Here are 2 rows of 4, so the area is 2 × 4 = 8 tiles. Perimeter is the way round the edge: 4 + 2 + 4 + 2 = 12 tile sides.
table
tiles: U 0,0 90; E 1,0 90; N 2,0 270; V 3,0 180; V 4,0 0
tiles: X 0,1 0; V 1,1 0; E 2,1 0; A 3,1 0; U 4,1 90
tiles: K 0,2 90; J 1,2 270; U 2,2 180; L 3,2 90; L 4,2 270
ask: What is the perimeter of this land, in tile sides?
answer: 16
wrong: 8 | That is 5 + 3, which is only half of the way round.
wrong: 12 | You counted the tiles along the edge. Count their sides: a corner tile has 2 on the outside.
wrong: 15 | That is the area, 3 × 5. The perimeter is the way round the edge.
done: The way round is 5 + 3 + 5 + 3 = 16 sides. The area is 3 × 5 = 15 tiles.
table
tiles: E 0,0 90; N 1,0 270; U 2,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 180
tiles: U 0,2 180; W 1,2 0; W 2,2 0; U 3,2 180; A 4,2 90
ask: This land is not a rectangle. What is its area, in tiles?
answer: 11
wrong: 14 | The square of 9 and the bottom row of 5 share 3 tiles. Count those only once.
wrong: 15 | That would be a whole rectangle. Take away the corner that is missing.
wrong: 16 | That is the way round the edge. Cut the land into two rectangles, and count their tiles.
done: Cut it in two: 3 × 3 + 2 = 11. Or take the corner from a rectangle: 15 − 4 = 11.
table
tiles: U 0,0 90; U 2,0 90; U 3,0 90
tiles: V 0,1 180; W 1,1 0; X 2,1 270; V 3,1 90; E 4,1 90; E 5,1 270
task: One more tile always makes the area bigger. Find the space where it makes the perimeter shorter, and put it there.
solution: place B 1,0 0; pass
accept: at 1,0
wrong: at 4,0 | There it covers 2 sides and adds 2, so the perimeter stays the same. Can it cover more?
wrong: There it covers 1 side and adds 3, so the perimeter grows. Look for a space with more neighbours.
done: It covers 3 sides and adds only 1. The area grows from 9 to 10, and the perimeter shrinks from 18 to 16.
table
tiles: V 0,0 90; E 1,0 90; E 2,0 270; V 3,0 270
tiles: V 0,1 0; B 1,1 0; E 2,1 90; D 3,1 270
tiles: X 0,2 0; U 1,2 0
figures: blue meeple monastery 1,1
say: Blue is at a monastery. It scores an area: the 3 × 3 square with it in the middle. Each tile there gives 1 point, even if the game ends with gaps. Here that is 9 − 1 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 0; W 1,0 0; X 2,0 270
tiles: V 0,1 270; V 1,1 90; A 2,1 180; K 3,1 180; U 4,1 0
tiles: U 2,2 180; D 3,2 0
figures: red meeple monastery 2,1
ask: The game ends now. How many points does Red’s monastery give?
answer: {red final}
wrong: 6 | Those are its neighbours. The monastery’s own tile is in the square too.
wrong: 9 | That would be a full square. Empty spaces give nothing.
wrong: 10 | That is the whole land. Count only inside the 3 × 3 square.
show: monastery 2,1
done: Its square has 2 empty spaces: 9 − 2 = {red final}.
table
tiles: U 0,0 0; U 1,0 0; V 2,0 90; V 3,0 180; W 4,0 0
tiles: E 0,1 180; B 1,1 0; A 2,1 0; E 3,1 90; J 4,1 270
tiles: E 0,2 0; V 1,2 270; V 2,2 90; V 3,2 270
figures: red meeple monastery 1,1; blue meeple monastery 2,1
ask: The squares of these two monasteries overlap. What area do they cover together, in tiles?
answer: 12
wrong: 6 | Those are the tiles in both squares. Add the ones that are in only one.
wrong: 14 | That is the whole land. The tiles on the far right are in neither square.
wrong: 18 | 9 + 9 is right for the points. But for the area, a shared tile counts only once.
done: The squares share 6 tiles: 9 + 9 − 6 = 12. Each monastery still gives {red final} points.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: A city with a wall all round is finished. It gives 2 points for each tile that it is on, and 2 for each coat of arms. Can you find the one here? Blue gets 4 × 2 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: N 0,1 90; R 1,1 0; R 2,1 0; O 3,1 0
figures: red meeple city S 1,0
)words"
    R"words(ask: How many points does this city give?
answer: {red final}
wrong: 11 | You found 8 tiles and 3 coats of arms. Each of them gives 2 points.
wrong: 16 | That is right for the tiles. Now add the coats of arms.
wrong: 19 | A coat of arms gives 2 points, just as a tile does.
show: city S 1,0
done: 2 rows of 4 are 8 tiles, and there are 3 coats of arms: 8 × 2 + 3 × 2 = {red final}.
table
tiles: V 0,0 270; J 1,0 90; R 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; E 2,1 0; A 3,1 270; V 4,1 0
figures: blue meeple city E 1,0; blue meeple city N 2,1; red meeple city W 3,0
say: Cities can grow into one. Then whoever has the most knights there gets all the points: here Blue gets {blue final}, and Red {red final}. If players tie for the most, each of them gets all the points.
show: city S 2,0
table
tiles: E 0,0 90; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: B 0,1 0; N 1,1 90; R 2,1 0; P 3,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1; blue meeple city N 3,1
ask: Red and Blue are both in this city. How many points does Red get?
answer: {red final}
wrong: 8 | That is half of the points. They are not shared out: see who has the most knights.
wrong: 12 | Three quarters of the points for three quarters of the knights sounds fair. But the most knights take all.
wrong: 48 | A city gives its points once, not once for each knight.
show: city S 1,0
done: The city gives 7 × 2 + 2 = {red final}. Red has 3 knights to 1, and gets it all.
table
tiles: N 0,0 180; R 1,0 180; M 2,0 270; V 3,0 270
tiles: N 0,1 90; T 1,1 0; N 2,1 0; A 3,1 180
figures: red meeple city E 0,0; red meeple city N 2,1; blue meeple city S 1,0; blue meeple city N 0,1
ask: Count the knights with care. How many points does Blue get here?
answer: {blue final}
wrong: 0 | It is a tie, but a tie does not cancel the points. Both players have the most.
wrong: 7 | In a tie the points are not halved. Each player gets them all.
wrong: 12 | That is right for the tiles. Look for a coat of arms.
show: city S 1,0
done: It is 2 knights to 2. Red and Blue each get 6 × 2 + 2 = {blue final}.
table
tiles: E 0,0 90; R 2,0 180; N 3,0 270; V 4,0 270
tiles: V 0,1 270; A 1,1 90; N 2,1 90; N 3,1 0; V 4,1 180
tiles: A 0,2 180; E 1,2 90; F 3,2 0; E 4,2 270
figures: red meeple city E 0,0; blue meeple city S 2,0; blue meeple city N 3,1
figures: blue meeple city E 1,2; red meeple city E 3,2; red meeple city W 4,2
task: You are Red. On either star, this tile joins two cities and finishes them. Where does it win you points?
mark: 1,0; 2,2
solution: place G 2,2 0; pass
wrong: at 1,0 | That city is bigger, but Blue has 2 knights to your 1. Blue would get all 12 points.
wrong: There it joins no cities. Count the knights on both sides of each star.
done: You have 2 knights to 1 there, so all {red} points are yours.
table
tiles: A 0,0 270; W 1,0 0; A 2,0 90; E 3,0 90; E 4,0 270
ask: A hard one! Think of every rectangle of tiles with the same perimeter as this land. What is the biggest area among them?
answer: 9
wrong: 5 | The same perimeter does not mean the same area. Try a shorter land with more rows.
wrong: 8 | 2 rows of 4 is a good try. Go on: a square is a rectangle too.
wrong: 36 | 6 rows of 6 have a perimeter of 24. All four sides together must make 12.
done: The perimeter is 12. Such a rectangle has an area of 1 × 5 = 5, or 2 × 4 = 8, or 3 × 3 = 9. The square holds the most.
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
ask: Back to the first city. Red has 3 of the 7 knights, which is less than half. How many points does Red get?
answer: {red final}
wrong: 0 | Blue and Yellow do not add their knights together. Red needs only more than each of them.
wrong: 8 | That shares the points among three players. Who has the most knights?
wrong: 20 | Red does get it all. But the city has coats of arms too.
show: city S 1,0
done: 10 tiles and 2 coats of arms give {red final} points, all to Red. The most need not be more than half.
say: Area counts the tiles, and perimeter the way round. The most knights take all. Is that fair? Write a rule of your own for sharing a city, and try it on this one.
bastide-assignment 1
bastide-lesson 3
title: Chance, from the bag
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
say: In this game you draw tiles from a bag, without looking. Red hopes for one that fits the star by the city. Blue hopes for one that fits the star by the road. Who has the better chance? Make a guess!
mark: 0,0; 4,1
list: bag
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; V 3,1 90
figures: red meeple city E 2,0
bag: B D D E V V V
say: A tile fits if it matches every side that it touches: city to city, road to road, field to field. You may turn it. This star needs a city on the left and a road below. Only the {fit 3,0} tiles with both will fit.
mark: 3,0
list: bag
table
tiles: F 1,0 0; E 2,0 270; E 3,0 90; G 4,0 0
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; U 4,1 0; A 5,1 90
figures: red meeple city W 2,0; red meeple city E 3,0
bag: B D
ask: Only one tile is left in this bag. Which star does it fit?
mark: 0,0; 5,0
list: bag
answer: The left star
wrong: The right star | Turn the tile until its city meets that city. What does its road run into?
wrong: Both stars | Its city can meet either city. But it must match the tile below it too.
wrong: Neither star | Not that way up. But you may turn it, so that its city faces left or right.
done: On the left, city meets city and road meets road. On the right, its road would run into a field.
table
tiles: A 0,0 270; D 1,0 180; U 2,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 270; V 3,1 0
figures: red meeple road E 2,0
bag: B E E E U U U V V X
ask: How many of the tiles in the bag fit the star?
mark: 3,0
list: bag
answer: {fit 3,0}
wrong: 2 | 2 kinds of tile fit. But the bag has several of each kind: count them all.
wrong: 3 | The straight roads fit. Now try turning the bends.
wrong: 6 | The crossing has a road on every side, but the star needs a field below.
done: The star needs a road on the left and a field below. 3 straight roads and 2 bends make {fit 3,0}.
table
tiles: V 0,0 270; J 1,0 90; F 2,0 0
tiles: V 0,1 180; V 1,1 90; B 2,1 0
figures: red meeple city E 1,0
bag: B E E E U U V V V
say: Each tile in the bag is as likely as any other. Here {fit 3,0} of the 8 tiles fit, so the chance is {fit 3,0}/8. A chance goes from 0, for impossible, up to 1, for certain.
mark: 3,0
list: bag
table
tiles: A 0,0 270; V 1,0 0; M 2,0 180; M 3,0 270
tiles: B 0,1 0; V 1,1 180; P 2,1 90
figures: red meeple city N 2,1
bag: B C E E E N N U
ask: You draw one tile. What is the chance that it fits the star?
mark: 3,1
list: bag
answer: {fit 3,1}/7
wrong: 3/4 | 3 tiles fit and 4 do not. The bottom number counts all the tiles in the bag.
wrong: 4/7 | That is the chance of a tile that does not fit.
wrong: 6/7 | 6 tiles show some city. But the star needs city on two sides, above and on the left.
done: The 2 corners fit, and so does the tile that is all city. That is {fit 3,1} out of 7.
table
tiles: A 0,0 270; D 1,0 180; U 3,0 0; W 4,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 270; J 3,1 90; J 4,1 270
figures: blue meeple road E 1,0
bag: B B B D U V V V V V
ask: What is the chance that the next tile does not fit the star?
mark: 2,0
list: bag
answer: 7/9
wrong: 1/2 | Half of the kinds do not fit. But some kinds have more tiles than others.
wrong: {fit 2,0}/9 | That is the chance that it fits. What is left, to make 1?
wrong: 7/2 | A chance is never more than 1. Compare the 7 with all the tiles.
done: {fit 2,0} tiles have a road straight across, and 7 do not. The two chances make 1: {fit 2,0}/9 + 7/9.
table
tiles: V 0,0 270; U 1,0 0; U 2,0 0; V 3,0 0; B 4,0 0
tiles: A 0,1 180; E 1,1 90; F 2,1 0
figures: red meeple city E 1,1
bag: B E E N V V V
ask: Red needs a tile for this star. What is the chance that the next one fits?
mark: 3,1
list: bag
answer: {fit 3,1}
wrong: 1 | Every tile has a city or a road. But to fit, one tile must have both.
wrong: 1/6 | That would need one tile that fits. Can you find it?
wrong: 3/6 | 3 tiles have a city, but the star needs a road too.
done: No tile in the bag has both a city and a road. It is impossible, however much Red hopes.
table
tiles: V 0,0 270; V 1,0 0; N 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; F 2,1 90; V 3,1 270; A 4,1 90
figures: red meeple city N 2,1
bag: N D D D E G V V V
task: You are Red. On the star, this tile leaves your city open to the left or to the right. Turn it so that the next tile has the better chance of fitting that open end.
mark: 2,2
list: bag
solution: place N 2,2 90; pass
wrong: place N 2,2 0 | On the left, 2 kinds fit, but that is only 2 tiles. Count the tiles for the right.
wrong: Put it on the star, so that it joins your city.
done: On the right, the tiles with a city and a road fit, so the chance is {fit 3,2}/8. On the left it would be only 2/8.
table
tiles: G 1,0 0; D 2,0 270; V 3,0 270
tiles: A 1,1 270; W 2,1 180; W 3,1 180
figures: red meeple city E 1,0
bag: B E E U U U U
say: A tile that is drawn is not put back, so the chance changes. Here it is {fit 0,0}/6. If a road is drawn first, the same {fit 0,0} tiles fit, but only 5 are left. Then it is {fit 0,0}/5.
mark: 0,0
list: bag
table
tiles: E 0,0 90; E 1,0 270; V 2,0 270; V 3,0 0
tiles: A 0,1 270; U 1,1 0; W 2,1 180
figures: red meeple road S 3,0
bag: B E U U V V V V V
ask: Blue takes one of the bends out of this bag, and uses it far away. Then you draw. What is the chance that your tile fits the star?
mark: 3,1
list: bag
answer: 4/7
wrong: 4/8 | One bend fewer, yes. But the whole bag has one tile fewer too.
wrong: 5/7 | One tile fewer, yes. But the tile that has gone was one that fitted.
wrong: {fit 3,1}/8 | That was the chance before Blue drew. Blue’s tile is not put back.
done: Only bends fit. Both numbers go down by 1, from {fit 3,1}/8 to 4/7.
table
tiles: B 0,0 0; E 1,0 90; F 3,0 0; E 4,0 270
tiles: V 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; A 4,1 90
figures: red meeple city E 1,0
bag: B E E G V V
ask: The last 3 tiles did not fit the star, and this is what is left. Red says: “Now I am due some luck!” What is the chance that the next tile fits?
mark: 2,0
list: bag
answer: {fit 2,0}/5
wrong: 1 | The bag does not owe Red anything. It still holds tiles that do not fit.
wrong: 1/2 | It fits or it does not, but those two are not equally likely. Count the tiles.
wrong: 1/8 | That was the chance 3 tiles ago. Those tiles are out of the bag now.
done: The chance has grown from 1/8 to {fit 2,0}/5, but only because the bag is emptier. What is in the bag is all that counts.
table
tiles: V 0,0 270; A 1,0 90; N 2,0 180; N 3,0 270
tiles: V 0,1 180; U 1,1 0; P 2,1 90; R 3,1 0
figures: blue meeple city S 3,0
bag: B D E E E U U V V V V
ask: 30 pupils each have a bag like this one, and each draws one tile. About how many of them can expect a tile that fits the star?
mark: 4,1
list: bag
answer: 12
wrong: {fit 4,1} | That is how many in every 10. There are 30 pupils.
wrong: 15 | That would be half. Do half of the tiles fit?
wrong: 18 | That is about how many will draw a tile that does not fit.
done: The chance is {fit 4,1}/10, and {fit 4,1}/10 of 30 is 12. A real class will often get a few more or fewer.
table
tiles: M 1,0 270; V 2,0 270; V 3,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 180; W 3,1 180
figures: red meeple city N 1,1
bag: B E E U V V
ask: A hard one! You draw two tiles from this bag, and keep both. What is the chance that at least one fits the star? It helps to list every pair.
mark: 0,0
list: bag
answer: 7/10
wrong: {fit 0,0}/5 | That is the chance with one tile. A second tile makes it better.
)words"
    R"words(wrong: 4/5 | 2/5 + 2/5 counts one pair twice: the one in which both fit. With three draws, adding would give more than 1!
wrong: 1/10 | That is the chance that both fit. One is enough.
done: 5 tiles make 10 pairs. In 3 pairs both tiles are roads, and neither fits. That leaves 7 out of 10.
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
ask: Back to the first bag. Which star is the next tile more likely to fit?
mark: 0,0; 4,1
list: bag
answer: The star by the road
wrong: The star by the city | More kinds fit there, but the bag has only one of each. Count tiles, not kinds.
wrong: Both are just as likely | It is luck, but luck can favour one side. Work out both chances.
done: The road has a chance of {fit 4,1}/10, and the city {fit 0,0}/10. Was your guess right?
say: To find a chance, count the tiles that fit, out of all the tiles left. Now make up a bag of 12 tiles that gives the city a chance of 1/4, and the road 1/3.
mark: 0,0; 4,1
Vous avez peut-être compté le chevalier que la princesse renvoie.
Vous avez peut-être compté ce que le dragon dévore.
Vous avez peut-être fait marquer le meeple qui perd le défi.
Vous avez peut-être oublié ceux qui viennent de la Cité.
Vous avez peut-être laissé sortir des meeples du quartier où se tient le comte.
Vous avez peut-être oublié les marchandises de la ville qui vient d’être achevée.
Vous avez peut-être oublié les points des majorités de marchandises.
Vous n’avez peut-être pas vu que la dernière tuile rapporte un titre.
Vous avez peut-être oublié les points des titres.
Vous avez peut-être oublié la fée.
Vous n’avez peut-être pas vu l’auberge.
Regardez la table.
Trouvez le bon coup.
Quelle est la bonne réponse ?
Trouvez le meilleur coup pour {name}.
Le meilleur coup !
C’est juste.
Pas tout à fait. Réessayez.
Il y a mieux.
Bonne case, mais tournez la tuile.
La tuile est bien posée. Repensez au meeple.
Vielleicht hast du den Ritter mitgezählt, den das Burgfräulein heimschickt.
Vielleicht hast du mitgezählt, was der Drache frisst.
Vielleicht hast du den Meeple gewertet, der den Wettstreit verliert.
Vielleicht hast du die Meeples ausgelassen, die aus Carcassonne kommen.
Vielleicht hast du Meeples aus dem Viertel entsandt, in dem der Graf steht.
Vielleicht hast du die Waren der eben fertiggestellten Stadt ausgelassen.
Vielleicht hast du die Punkte für die meisten Waren vergessen.
Vielleicht hast du übersehen, dass das letzte Plättchen einen Titel einbringt.
Vielleicht hast du die Punkte für die Titel vergessen.
Vielleicht hast du die Fee vergessen.
Vielleicht hast du das Wirtshaus übersehen.
Sieh dir den Tisch an.
Finde den richtigen Zug.
Welche Antwort ist richtig?
Finde den besten Zug für {name}.
Der beste Zug!
Das ist richtig.
Nicht ganz. Versuch es noch einmal.
Nicht der beste Zug.
Richtiges Feld, aber dreh das Plättchen.
Das Plättchen liegt richtig. Überdenke den Meeple.
Perhaps you still counted the knight that the princess sends home.
Perhaps you still counted what the dragon eats.
Perhaps you paid the meeple that loses the challenge.
Perhaps you let one side lose the challenge. No one does while both are unfinished.
Perhaps you left out those who come from the City.
Perhaps you let meeples leave the quarter where the Count stands.
Perhaps you left out the goods of the city that has just been finished.
Perhaps you forgot the points for the most goods.
Perhaps you missed that the last tile wins a title.
Perhaps you forgot the points for the titles.
Perhaps you forgot the fairy.
Perhaps you overlooked the inn.
Perhaps you overlooked the cathedral.
Perhaps you counted a big meeple as one.
Perhaps you counted the builder as a meeple.
Perhaps you counted the pig as a farmer.
Perhaps you forgot the pig.
Perhaps you overlooked the pigsty.
Perhaps you gave nothing for the garden. It scores like a monastery.
Perhaps you left out the City of Carcassonne.
Perhaps you took both banks for one field. The river divides them.
Perhaps you gave points to a player who is outnumbered.
Perhaps you split the points of a tie.
Perhaps you gave nothing for a tie.
Perhaps you counted the unfinished city double, as if it were finished.
Perhaps you paid the farmers for unfinished cities too.
Perhaps you counted a tile twice.
Perhaps you counted the finished road double, like a city.
Perhaps you left out the tiles where the road ends. They count too.
Perhaps you counted only the neighbours. The tile in the middle counts too.
Perhaps you left out the neighbours at the corners. They count too.
Perhaps you gave nothing for what is unfinished. It still scores at the end.
say: Look at the table.
task: Find the right move.
ask: Which answer is right?
answer: The right answer
wrong: Wrong answer 1 | Not quite. Try again.
done: That is right.
ask: How many points do Red and Blue get?
answer: Red {red final}, Blue {blue final}
wrong: Red 3, Blue 4 | Perhaps you forgot that a finished city counts double.
 | Perhaps you forgot to count coats of arms.
 | Perhaps you gave only 1 for a coat of arms. It is worth as much as a tile.
done: Red’s road: 3 tiles × 1 = 3. Blue’s city:
task: Find the best move for Blue. Farmers are on.
 | Right tile. Think again about the meeple.
 | Right space, but turn the tile.
wrong: Not the best move. What you finish pays at once, and ties up no meeple.
done: Best move! Claims and finishes a city: 6, and your meeple comes straight back.
)words"
    "Punkte Straße Stadt Kloster Wiese Plättchen Wappen Wer bekommt wie viele Rot Blau nicht und die der das ist "
    "tuiles ville route abbaye pré blason Qui marque combien Rouge Bleu pour les des une est "
    "Who scores how much? How many points does the finished city score? That is not right. Red Blue tile road "
    "monastery field coat of arms knight farmer unfinished each with and you \n"
    "bastide-assignment 1\nlesson: class-\nbastide-lesson 3\ntitle: \ntable\nrules: edition 3, farmers\n"
    "players: red, blue\ntiles: D 0,0 0; \nfigures: red meeple city N 0,0; blue meeple road \nturn: blue\nbag: \n"
    "say: \ntask: \nmark: \nplay: \nsolution: place \n; pass\naccept: \nask: \nanswer: \nwrong: \nshow: \ndone: "
    "{red final} {blue final}"
    R"("abbot","river-2","inns-cathedrals","traders-builders","princess-dragon","king-robber","cult","count")"
    R"("goods":[{"wine":0,"grain":0,"cloth":0}],"king":{"holder":0,"size":,"bag":["],"moves":["place ","pass"]})"
    R"(,{"name":"Yellow","colour":"yellow"}],"red meeple field NNE ","yellow meeple city S ","blue meeple monastery )"
    "\nbastide-assignment 1\ntitle: Bastide quiz \nquestion: "
    R"({"format":"bastide-game","version":2,"players":[{"name":"Red","colour":"red"},{"name":"Blue","colour":"blue"}],)"
    R"("rules":{"edition":3,"farmers":true,"unplaceable":"discard","expansions":[]},"seed":0,"position":{"tiles":)"
    R"(["D 0,0 0","V 1,0 90","E 0,-1 180","U -1,0 270","B 0,1 0","W -1,-1 90","N 1,-1 180","J 1,1 270"],"figures":)"
    R"(["red meeple city N 0,0","blue meeple road E 0,0"],"scores":[0,0],"to_move":0},"moves":[]})"
    "\nquestion: ";

}  // namespace bastide::ui
