// zlib's preset dictionaries for links: the text that an assignment is likeliest to repeat. Each is one language's
// prose, and then the formats' words. Links that are out there need them, so none may ever change; more may be added.
#pragma once

#include <array>
#include <string_view>

namespace bastide::ui {

/// The classroom's lessons as they once were, and the sentences that the editor writes: in English, German and French.
inline constexpr std::array<std::string_view, 3> link_prose{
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
)words",
    R"words(bastide-assignment 1
bastide-lesson 3
title: Zählen und Malnehmen
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
say: Dieses Land besteht aus Plättchen. Die kleinen Leute heißen Meeples. Rot steht auf einer langen Straße. Blau steht in einer kleinen Stadt. Wer bekommt mehr Punkte? Rate mal!
table
tiles: A 0,0 270; U 1,0 0; W 2,0 90
figures: red meeple road E 1,0
say: Eine Straße ist fertig, wenn sie an beiden Enden aufhört. Jedes Plättchen bringt 1 Punkt. Die Enden zählen mit: 1, 2, 3. Rot bekommt {red final} Punkte.
show: road E 1,0
table
tiles: W 0,0 180; U 1,0 0; V 2,0 0; B 3,0 0
tiles: E 0,1 90; E 1,1 270; V 2,1 180; A 3,1 90
figures: red meeple road E 1,0
ask: Folge der Straße von Rot vom Anfang bis zum Ende. Wie viele Punkte bringt sie?
answer: {red final}
wrong: 3 | Die beiden Plättchen, auf denen die Straße aufhört, zählen mit.
wrong: 4 | Fast! Sag „1“ schon auf dem ersten Plättchen, bevor dein Finger weitergeht.
wrong: 8 | Das sind alle Plättchen. Zähle nur die mit der Straße von Rot.
show: road E 1,0
done: Die Straße liegt auf 5 Plättchen. Sie bringt also {red final} Punkte.
table
tiles: A 1,0 270; U 2,0 0; U 3,0 0; V 4,0 0
tiles: U 1,1 0; U 2,1 0; A 3,1 90; V 4,1 180
figures: red meeple road E 2,0; blue meeple road E 2,1
task: Du bist Rot. An einer Kreuzung hört eine Straße auf. Wo macht dieses Plättchen deine Straße fertig?
solution: place W 5,1 90; pass
accept: finishes road E 2,0
wrong: finishes road E 2,1 | So wird die Straße von Blau fertig, und Blau bekäme die Punkte. Folge deiner eigenen Straße.
wrong: Deine Straße ist noch offen. Folge ihr bis zum offenen Ende.
done: 5 Plättchen und noch 1 sind 6. Du bekommst {red} Punkte.
table
tiles: E 0,0 90; G 1,0 0; E 2,0 270
figures: blue meeple city E 1,0
say: Eine Stadt ist fertig, wenn die Mauer rundherum zu ist. Jedes Plättchen bringt 2 Punkte. Zähle in Zweierschritten: 2, 4, 6. Oder nimm mal: 3 · 2 = {blue final}.
show: city E 1,0
table
tiles: E 0,0 90; R 1,0 180; N 2,0 270; V 3,0 270
tiles: B 0,1 0; N 1,1 90; N 2,1 0; A 3,1 180
figures: blue meeple city S 1,0
ask: Wie viele Punkte bringt die Stadt von Blau?
answer: {blue final}
wrong: 5 | So viele Plättchen sind es. In einer Stadt bringt jedes 2 Punkte.
wrong: 7 | Das ist 5 + 2. Aber jedes Plättchen bringt 2. Zähle in Zweierschritten.
wrong: 16 | Gut in Zweierschritten gezählt! Aber zähle nur die Plättchen mit der Stadt.
show: city S 1,0
done: 5 Plättchen mit je 2 Punkten: 5 · 2 = {blue final}.
table
tiles: D 0,0 180; U 1,0 0; D 2,0 180; U 3,0 0; D 4,0 180
tiles: E 0,1 0; B 1,1 0; E 2,1 0; B 3,1 0; E 4,1 0
figures: red meeple city N 0,1; red meeple city N 2,1; red meeple city N 4,1
ask: Rot hat drei kleine Städte. Welche Rechnung ergibt die Punkte für alle drei?
answer: 3 × 4
wrong: 3 + 4 | Es sind 3 Städte, und jede bringt 4 Punkte. Du brauchst die 4 dreimal.
wrong: 4 + 4 | Das stimmt für zwei Städte. Rot hat noch eine.
wrong: 3 × 2 | So zählst du die Plättchen. Wie viele Punkte bringt eine kleine Stadt?
done: Jede Stadt bringt 4 Punkte. 4 + 4 + 4 ist 3 · 4, und das ergibt {red final}.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: Findest du das kleine Wappen? In einer fertigen Stadt bringt jedes Wappen 2 Punkte dazu. Die Plättchen bringen 4 · 2 = 8. Und 8 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; N 2,0 270; B 3,0 0
tiles: N 0,1 90; Q 1,1 0; P 2,1 0; A 3,1 90
figures: red meeple city S 1,0
ask: Achte auf die Wappen. Wie viele Punkte bringt die Stadt von Rot?
answer: {red final}
wrong: 8 | Du hast 6 Plättchen und 2 Wappen gefunden. Jedes davon bringt 2 Punkte.
wrong: 12 | Das stimmt für die Plättchen. Jetzt kommen noch die Wappen dazu.
wrong: 14 | Fast! Es sind zwei Wappen, und jedes bringt 2 Punkte.
show: city S 1,0
done: Die Plättchen bringen 6 · 2 = 12. Die Wappen bringen 2 · 2 = 4. Zusammen sind das {red final}.
table
tiles: N 0,0 180; R 1,0 180; B 3,0 0; M 4,0 180; M 5,0 270
tiles: N 0,1 90; N 1,1 0; V 2,1 270; V 3,1 0; E 4,1 0
figures: red meeple city S 1,0; red meeple city N 4,1
task: Du bist Rot. Dieses Plättchen kann eine deiner beiden Städte fertig machen. Nimm die, die mehr Punkte bringt.
mark: 2,0; 5,1
solution: place E 5,1 0; pass
wrong: finishes city S 1,0 | Diese Stadt ist größer und bringt 5 · 2 = 10. Rechne jetzt die andere aus, mit ihren Wappen.
wrong: Deine Städte sind beide noch offen. Die Sterne zeigen die Lücken in den Mauern.
done: 4 Plättchen und 2 Wappen bringen {red} Punkte. Die größere Stadt brächte nur 10.
table
tiles: U 0,0 90; V 1,0 180; W 2,0 90; E 3,0 180
tiles: J 0,1 180; B 1,1 0; U 2,1 90; E 3,1 0
tiles: L 0,2 0; V 1,2 0; V 2,2 180
figures: blue meeple monastery 1,1
say: Blau steht an einem Kloster. Mit seinen 8 Nachbarn füllt es ein Quadrat und ist fertig. Jedes Plättchen bringt 1 Punkt. Zähle Reihe für Reihe: 3, 6, 9. Das sind 3 Reihen mit je 3, also 3 · 3 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 180; V 1,0 90; U 2,0 270; E 3,0 90; K 4,0 270; W 5,0 180; X 6,0 180
tiles: E 0,1 180; B 1,1 0; U 2,1 90; E 3,1 90; D 4,1 270; A 5,1 0; V 6,1 180
tiles: E 0,2 0; V 1,2 270; W 2,2 180; U 3,2 180; W 4,2 90; U 5,2 90; V 6,2 270
figures: red meeple monastery 1,1; red meeple monastery 5,1
ask: Rot hat zwei Klöster. Wie viele Punkte bringen sie zusammen?
answer: {red final}
wrong: 16 | Du hast die Plättchen rundherum gezählt. Das Plättchen mit dem Kloster zählt auch mit.
wrong: 21 | Das sind alle Plättchen. Die 3 in der Mitte liegen neben keinem Kloster.
wrong: 36 | Nur eine Stadt bringt 2 Punkte für jedes Plättchen. Ein Kloster bringt 1.
done: Jedes Kloster bringt 3 · 3 = 9. Zwei bringen 2 · 9 = {red final}.
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0; E 3,0 270; V 4,0 270
tiles: A 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; W 4,1 90
figures: blue meeple city E 2,0; blue meeple road E 2,1
ask: Blau hat eine Straße und eine Stadt. Wie viele Punkte sind das zusammen?
answer: {blue final}
wrong: 8 | So viele Plättchen sind es. Die Plättchen der Stadt bringen je 2 Punkte.
wrong: 16 | Zähle nur bei der Stadt in Zweierschritten. Die Plättchen der Straße bringen je 1 Punkt.
wrong: 30 | 5 und 6 stimmen. Für beides zusammen rechnest du plus.
done: Die Straße bringt 5. Die Stadt bringt 3 · 2 = 6. Und 5 + 6 = {blue final}.
table
tiles: V 0,0 270; J 1,0 90; G 2,0 0; N 3,0 270
tiles: V 0,1 180; V 1,1 90; B 2,1 0; N 3,1 90
figures: red meeple city E 2,0
ask: Knobelaufgabe! Diese Stadt soll fertig 14 Punkte bringen, ganz ohne Wappen. Wie viele Plättchen fehlen noch?
answer: 3
wrong: 6 | Es fehlen 6 Punkte. Wie viele Plättchen sind das?
wrong: 7 | Sie braucht insgesamt 7 Plättchen. Ein paar davon liegen schon da.
wrong: 10 | Das ist 14 − 4. Aber 14 sind Punkte, und 4 sind Plättchen. Wie viele Plättchen bringen 14 Punkte?
done: 7 · 2 = 14, also braucht die Stadt 7 Plättchen. Sie hat 4, und 4 + 3 = 7.
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
ask: Zurück zur langen Straße und zur kleinen Stadt. Wer bekommt mehr Punkte, und wie viele mehr?
answer: Blau, 1 mehr
wrong: Blau, 3 mehr | Zähle die Straße noch einmal. Die beiden Enden zählen mit.
wrong: Rot, 1 mehr | Schau dir die Stadt genau an. Hat sie ein Wappen?
wrong: Rot, 4 mehr | Rot hat 4 Plättchen mehr. Aber mehr Plättchen bringen nicht immer mehr Punkte.
done: Die Straße bringt {red final}. Die Stadt bringt 3 · 2 + 2 = {blue final}. Hattest du richtig geraten?
say: Mit Malnehmen zählst du gleich große Gruppen ganz schnell. Zeichne jetzt selbst eine Stadt, die 20 Punkte bringt. Findest du noch eine andere?
bastide-assignment 1
bastide-lesson 1
title: Fläche und Mehrheit
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
say: Drei haben diese Stadt aus Plättchen gebaut und Meeples als Ritter hineingestellt. Rot hat 3, Blau 2 und Gelb 2. Die Stadt bringt Punkte. Wer soll sie bekommen? Was wäre gerecht?
table
tiles: A 0,0 0; E 1,0 90; E 2,0 270; V 3,0 270
tiles: U 0,1 90; V 1,1 270; W 2,1 0; W 3,1 180
say: Der Flächeninhalt sagt, wie viele Plättchen ein Land bedecken. Hier sind es 2 Reihen mit je 4, also 2 · 4 = 8 Plättchen. Der Umfang ist der Weg außen herum: 4 + 2 + 4 + 2 = 12 Seiten.
table
tiles: U 0,0 90; E 1,0 90; N 2,0 270; V 3,0 180; V 4,0 0
tiles: X 0,1 0; V 1,1 0; E 2,1 0; A 3,1 0; U 4,1 90
tiles: K 0,2 90; J 1,2 270; U 2,2 180; L 3,2 90; L 4,2 270
ask: Wie viele Plättchenseiten lang ist der Umfang dieses Landes?
answer: 16
wrong: 8 | Das ist 5 + 3, also nur der halbe Weg außen herum.
wrong: 12 | Du hast die Plättchen am Rand gezählt. Zähle ihre Seiten: An einer Ecke liegen 2 außen.
wrong: 15 | Das ist der Flächeninhalt, 3 · 5. Der Umfang ist der Weg außen herum.
done: Außen herum sind es 5 + 3 + 5 + 3 = 16 Seiten. Der Flächeninhalt ist 3 · 5 = 15 Plättchen.
table
tiles: E 0,0 90; N 1,0 270; U 2,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 180
tiles: U 0,2 180; W 1,2 0; W 2,2 0; U 3,2 180; A 4,2 90
ask: Dieses Land ist kein Rechteck. Wie groß ist sein Flächeninhalt, in Plättchen?
answer: 11
wrong: 14 | Das Quadrat aus 9 und die untere Reihe aus 5 haben 3 Plättchen gemeinsam. Zähle sie nur einmal.
wrong: 15 | Das wäre ein ganzes Rechteck. Zieh die fehlende Ecke ab.
wrong: 16 | Das ist der Weg außen herum. Zerlege das Land in zwei Rechtecke und zähle ihre Plättchen.
done: Zerlege es: 3 · 3 + 2 = 11. Oder zieh die Ecke vom Rechteck ab: 15 − 4 = 11.
table
tiles: U 0,0 90; U 2,0 90; U 3,0 90
tiles: V 0,1 180; W 1,1 0; X 2,1 270; V 3,1 90; E 4,1 90; E 5,1 270
task: Ein Plättchen mehr macht die Fläche immer größer. Finde das Feld, auf dem es den Umfang kleiner macht, und lege es dorthin.
solution: place B 1,0 0; pass
accept: at 1,0
wrong: at 4,0 | Dort verdeckt es 2 Seiten, und 2 kommen dazu: Der Umfang bleibt gleich. Kann es mehr verdecken?
wrong: Dort verdeckt es 1 Seite, und 3 kommen dazu: Der Umfang wächst. Suche ein Feld mit mehr Nachbarn.
done: Es verdeckt 3 Seiten, und nur 1 kommt dazu. Die Fläche wächst von 9 auf 10, der Umfang schrumpft von 18 auf 16.
table
tiles: V 0,0 90; E 1,0 90; E 2,0 270; V 3,0 270
tiles: V 0,1 0; B 1,1 0; E 2,1 90; D 3,1 270
tiles: X 0,2 0; U 1,2 0
figures: blue meeple monastery 1,1
say: Blau steht an einem Kloster. Dort zählt eine Fläche: das Quadrat aus 3 · 3 Feldern mit ihm in der Mitte. Jedes Plättchen darin bringt 1 Punkt, auch wenn am Spielende Lücken bleiben. Hier sind es 9 − 1 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 0; W 1,0 0; X 2,0 270
tiles: V 0,1 270; V 1,1 90; A 2,1 180; K 3,1 180; U 4,1 0
tiles: U 2,2 180; D 3,2 0
figures: red meeple monastery 2,1
ask: Die Partie endet jetzt. Wie viele Punkte bringt das Kloster von Rot?
answer: {red final}
wrong: 6 | Das sind seine Nachbarn. Das Plättchen mit dem Kloster gehört auch zum Quadrat.
wrong: 9 | Das wäre ein volles Quadrat. Leere Felder bringen nichts.
wrong: 10 | Das ist das ganze Land. Zähle nur im Quadrat aus 3 · 3 Feldern.
show: monastery 2,1
done: In seinem Quadrat sind 2 Felder leer: 9 − 2 = {red final}.
table
tiles: U 0,0 0; U 1,0 0; V 2,0 90; V 3,0 180; W 4,0 0
tiles: E 0,1 180; B 1,1 0; A 2,1 0; E 3,1 90; J 4,1 270
tiles: E 0,2 0; V 1,2 270; V 2,2 90; V 3,2 270
figures: red meeple monastery 1,1; blue meeple monastery 2,1
ask: Die Quadrate dieser beiden Klöster überlappen sich. Wie viele Plättchen bedecken sie zusammen?
answer: 12
wrong: 6 | Das sind die Plättchen, die in beiden Quadraten liegen. Nimm die dazu, die nur in einem liegen.
wrong: 14 | Das ist das ganze Land. Die Plättchen ganz rechts liegen in keinem der Quadrate.
wrong: 18 | 9 + 9 stimmt für die Punkte. Für die Fläche zählt ein gemeinsames Plättchen aber nur einmal.
)words"
    R"words(done: Die Quadrate haben 6 Plättchen gemeinsam: 9 + 9 − 6 = 12. Jedes Kloster bringt trotzdem {red final} Punkte.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: Eine Stadt mit geschlossener Mauer ist fertig. Sie bringt 2 Punkte für jedes Plättchen, auf dem sie liegt, und 2 für jedes Wappen. Findest du es hier? Blau bekommt 4 · 2 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: N 0,1 90; R 1,1 0; R 2,1 0; O 3,1 0
figures: red meeple city S 1,0
ask: Wie viele Punkte bringt diese Stadt?
answer: {red final}
wrong: 11 | Du hast 8 Plättchen und 3 Wappen gefunden. Jedes davon bringt 2 Punkte.
wrong: 16 | Das stimmt für die Plättchen. Jetzt kommen noch die Wappen dazu.
wrong: 19 | Ein Wappen bringt 2 Punkte, genau wie ein Plättchen.
show: city S 1,0
done: 2 Reihen mit je 4 sind 8 Plättchen, dazu kommen 3 Wappen: 8 · 2 + 3 · 2 = {red final}.
table
tiles: V 0,0 270; J 1,0 90; R 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; E 2,1 0; A 3,1 270; V 4,1 0
figures: blue meeple city E 1,0; blue meeple city N 2,1; red meeple city W 3,0
say: Städte können zusammenwachsen. Wer dort die meisten Ritter hat, bekommt alle Punkte: hier Blau {blue final} und Rot {red final}. Haben mehrere die meisten, bekommen sie alle die volle Punktzahl.
show: city S 2,0
table
tiles: E 0,0 90; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: B 0,1 0; N 1,1 90; R 2,1 0; P 3,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1; blue meeple city N 3,1
ask: Rot und Blau stehen beide in dieser Stadt. Wie viele Punkte bekommt Rot?
answer: {red final}
wrong: 8 | Das ist die Hälfte der Punkte. Sie werden nicht aufgeteilt: Schau, wer die meisten Ritter hat.
wrong: 12 | Drei Viertel der Punkte für drei Viertel der Ritter klingt gerecht. Aber die Mehrheit bekommt alles.
wrong: 48 | Eine Stadt bringt ihre Punkte einmal, nicht für jeden Ritter neu.
show: city S 1,0
done: Die Stadt bringt 7 · 2 + 2 = {red final}. Rot hat 3 Ritter gegen 1 und bekommt alles.
table
tiles: N 0,0 180; R 1,0 180; M 2,0 270; V 3,0 270
tiles: N 0,1 90; T 1,1 0; N 2,1 0; A 3,1 180
figures: red meeple city E 0,0; red meeple city N 2,1; blue meeple city S 1,0; blue meeple city N 0,1
ask: Zähle die Ritter genau. Wie viele Punkte bekommt Blau hier?
answer: {blue final}
wrong: 0 | Es steht unentschieden, aber die Punkte verfallen nicht. Beide haben die meisten Ritter.
wrong: 7 | Bei Gleichstand wird nicht halbiert. Beide bekommen die volle Punktzahl.
wrong: 12 | Das stimmt für die Plättchen. Suche nach einem Wappen.
show: city S 1,0
done: Es steht 2 zu 2. Rot und Blau bekommen je 6 · 2 + 2 = {blue final}.
table
tiles: E 0,0 90; R 2,0 180; N 3,0 270; V 4,0 270
tiles: V 0,1 270; A 1,1 90; N 2,1 90; N 3,1 0; V 4,1 180
tiles: A 0,2 180; E 1,2 90; F 3,2 0; E 4,2 270
figures: red meeple city E 0,0; blue meeple city S 2,0; blue meeple city N 3,1
figures: blue meeple city E 1,2; red meeple city E 3,2; red meeple city W 4,2
task: Du bist Rot. Auf jedem der Sterne verbindet dieses Plättchen zwei Städte und stellt sie fertig. Wo bringt es dir Punkte?
mark: 1,0; 2,2
solution: place G 2,2 0; pass
wrong: at 1,0 | Diese Stadt ist größer, aber Blau hat 2 Ritter und du nur 1. Blau bekäme alle 12 Punkte.
wrong: Dort verbindet es keine Städte. Zähle die Ritter auf beiden Seiten jedes Sterns.
done: Dort hast du 2 Ritter gegen 1. Alle {red} Punkte gehören dir.
table
tiles: A 0,0 270; W 1,0 0; A 2,0 90; E 3,0 90; E 4,0 270
ask: Knobelaufgabe! Denke an alle Rechtecke aus Plättchen, die denselben Umfang haben wie dieses Land. Was ist der größte Flächeninhalt?
answer: 9
wrong: 5 | Gleicher Umfang heißt nicht gleicher Flächeninhalt. Probiere ein kürzeres Land mit mehr Reihen.
wrong: 8 | 2 Reihen mit je 4 sind ein guter Versuch. Mach weiter: Auch ein Quadrat ist ein Rechteck.
wrong: 36 | 6 Reihen mit je 6 haben den Umfang 24. Alle vier Seiten zusammen müssen 12 ergeben.
done: Der Umfang ist 12. So ein Rechteck hat den Flächeninhalt 1 · 5 = 5 oder 2 · 4 = 8 oder 3 · 3 = 9. Ins Quadrat passt am meisten.
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
ask: Zurück zur ersten Stadt. Rot hat 3 der 7 Ritter, also weniger als die Hälfte. Wie viele Punkte bekommt Rot?
answer: {red final}
wrong: 0 | Blau und Gelb zählen ihre Ritter nicht zusammen. Rot braucht nur mehr als Blau und mehr als Gelb.
wrong: 8 | So teilst du die Punkte durch drei. Wer hat die meisten Ritter?
wrong: 20 | Rot bekommt wirklich alles. Aber die Stadt hat auch Wappen.
show: city S 1,0
done: 10 Plättchen und 2 Wappen bringen {red final} Punkte, alle für Rot. Die meisten müssen nicht mehr als die Hälfte sein.
say: Der Flächeninhalt zählt die Plättchen, der Umfang den Weg außen herum. Die Mehrheit bekommt alles. Ist das gerecht? Erfinde eine eigene Regel zum Teilen und probiere sie an dieser Stadt aus.
bastide-assignment 1
bastide-lesson 3
title: Zufall aus dem Beutel
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
say: In diesem Spiel ziehst du Plättchen blind aus einem Beutel. Rot hofft auf eines, das auf den Stern an der Stadt passt. Blau hofft auf eines für den Stern an der Straße. Wer hat die bessere Chance? Schätze!
mark: 0,0; 4,1
list: bag
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; V 3,1 90
figures: red meeple city E 2,0
bag: B D D E V V V
say: Ein Plättchen passt, wenn jede Seite zum Nachbarn passt: Stadt an Stadt, Straße an Straße, Wiese an Wiese. Du darfst es drehen. Dieser Stern braucht links Stadt und unten Straße. Nur die {fit 3,0} Plättchen mit beidem passen.
mark: 3,0
list: bag
table
tiles: F 1,0 0; E 2,0 270; E 3,0 90; G 4,0 0
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; U 4,1 0; A 5,1 90
figures: red meeple city W 2,0; red meeple city E 3,0
bag: B D
ask: In diesem Beutel ist nur noch ein Plättchen. Auf welchen Stern passt es?
mark: 0,0; 5,0
list: bag
answer: Auf den linken
wrong: Auf den rechten | Dreh das Plättchen, bis seine Stadt an dieser Stadt liegt. Worauf stößt seine Straße?
wrong: Auf beide | Seine Stadt passt an beide Städte. Es muss aber auch zum Plättchen darunter passen.
wrong: Auf keinen | So herum nicht. Aber du darfst es drehen, sodass seine Stadt nach links oder rechts zeigt.
done: Links liegt Stadt an Stadt und Straße an Straße. Rechts stieße seine Straße an eine Wiese.
table
tiles: A 0,0 270; D 1,0 180; U 2,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 270; V 3,1 0
figures: red meeple road E 2,0
bag: B E E E U U U V V X
ask: Wie viele Plättchen im Beutel passen auf den Stern?
mark: 3,0
list: bag
answer: {fit 3,0}
wrong: 2 | 2 Sorten passen. Aber von jeder Sorte sind mehrere im Beutel: Zähle sie alle.
wrong: 3 | Die geraden Straßen passen. Versuche jetzt, die Kurven zu drehen.
wrong: 6 | Die Kreuzung hat auf jeder Seite eine Straße, aber der Stern braucht unten Wiese.
done: Der Stern braucht links Straße und unten Wiese. 3 gerade Straßen und 2 Kurven sind {fit 3,0}.
table
tiles: V 0,0 270; J 1,0 90; F 2,0 0
tiles: V 0,1 180; V 1,1 90; B 2,1 0
figures: red meeple city E 1,0
bag: B E E E U U V V V
say: Jedes Plättchen im Beutel ist gleich wahrscheinlich. Hier passen {fit 3,0} von 8, also ist die Wahrscheinlichkeit {fit 3,0}/8. Sie liegt immer zwischen 0 (unmöglich) und 1 (sicher).
mark: 3,0
list: bag
table
tiles: A 0,0 270; V 1,0 0; M 2,0 180; M 3,0 270
tiles: B 0,1 0; V 1,1 180; P 2,1 90
figures: red meeple city N 2,1
bag: B C E E E N N U
ask: Du ziehst ein Plättchen. Wie groß ist die Wahrscheinlichkeit, dass es auf den Stern passt?
mark: 3,1
list: bag
answer: {fit 3,1}/7
wrong: 3/4 | 3 Plättchen passen und 4 nicht. Im Nenner stehen aber alle Plättchen im Beutel.
wrong: 4/7 | Das ist die Wahrscheinlichkeit für ein Plättchen, das nicht passt.
wrong: 6/7 | 6 Plättchen zeigen ein Stück Stadt. Aber der Stern braucht an zwei Seiten Stadt: oben und links.
done: Die 2 Ecken passen, und auch das Plättchen, das ganz Stadt ist. Das sind {fit 3,1} von 7.
table
tiles: A 0,0 270; D 1,0 180; U 3,0 0; W 4,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 270; J 3,1 90; J 4,1 270
figures: blue meeple road E 1,0
bag: B B B D U V V V V V
ask: Wie groß ist die Wahrscheinlichkeit, dass das nächste Plättchen nicht auf den Stern passt?
mark: 2,0
list: bag
answer: 7/9
wrong: 1/2 | Die Hälfte der Sorten passt nicht. Aber von manchen Sorten gibt es mehr Plättchen als von anderen.
wrong: {fit 2,0}/9 | Das ist die Wahrscheinlichkeit, dass es passt. Wie viel fehlt noch bis 1?
wrong: 7/2 | Eine Wahrscheinlichkeit ist nie größer als 1. Vergleiche die 7 mit allen Plättchen.
done: Auf {fit 2,0} Plättchen führt eine Straße geradeaus, auf 7 nicht. Beide Wahrscheinlichkeiten ergeben zusammen 1: {fit 2,0}/9 + 7/9.
table
tiles: V 0,0 270; U 1,0 0; U 2,0 0; V 3,0 0; B 4,0 0
tiles: A 0,1 180; E 1,1 90; F 2,1 0
figures: red meeple city E 1,1
bag: B E E N V V V
ask: Rot braucht ein Plättchen für diesen Stern. Wie groß ist die Wahrscheinlichkeit, dass das nächste passt?
mark: 3,1
list: bag
answer: {fit 3,1}
wrong: 1 | Jedes Plättchen hat Stadt oder Straße. Um zu passen, muss es aber beides haben.
wrong: 1/6 | Dafür müsste ein Plättchen passen. Findest du eines?
wrong: 3/6 | 3 Plättchen haben eine Stadt, aber der Stern braucht auch eine Straße.
done: Kein Plättchen im Beutel hat Stadt und Straße zugleich. Es ist unmöglich, so sehr Rot auch hofft.
table
tiles: V 0,0 270; V 1,0 0; N 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; F 2,1 90; V 3,1 270; A 4,1 90
figures: red meeple city N 2,1
bag: N D D D E G V V V
task: Du bist Rot. Auf dem Stern lässt dieses Plättchen deine Stadt nach links oder rechts offen. Dreh es so, dass das nächste Plättchen eher an das offene Ende passt.
mark: 2,2
list: bag
solution: place N 2,2 90; pass
wrong: place N 2,2 0 | Links passen 2 Sorten, aber das sind nur 2 Plättchen. Zähle die Plättchen für rechts.
wrong: Lege es auf den Stern, sodass es zu deiner Stadt gehört.
done: Rechts passen die Plättchen mit Stadt und Straße: Die Wahrscheinlichkeit ist {fit 3,2}/8. Links wäre sie nur 2/8.
table
tiles: G 1,0 0; D 2,0 270; V 3,0 270
tiles: A 1,1 270; W 2,1 180; W 3,1 180
figures: red meeple city E 1,0
bag: B E E U U U U
say: Gezogene Plättchen kommen nicht zurück, also ändert sich die Wahrscheinlichkeit. Hier ist sie {fit 0,0}/6. Wird erst eine Straße gezogen, passen noch immer {fit 0,0}, aber von nur 5. Dann ist sie {fit 0,0}/5.
mark: 0,0
list: bag
table
tiles: E 0,0 90; E 1,0 270; V 2,0 270; V 3,0 0
tiles: A 0,1 270; U 1,1 0; W 2,1 180
figures: red meeple road S 3,0
bag: B E U U V V V V V
ask: Blau zieht eine der Kurven aus diesem Beutel und legt sie weit weg an. Dann ziehst du. Mit welcher Wahrscheinlichkeit passt dein Plättchen auf den Stern?
mark: 3,1
list: bag
answer: 4/7
wrong: 4/8 | Eine Kurve weniger, richtig. Aber auch im ganzen Beutel ist ein Plättchen weniger.
wrong: 5/7 | Ein Plättchen weniger, richtig. Aber das gezogene war eines, das passt.
wrong: {fit 3,1}/8 | So war es, bevor Blau gezogen hat. Das Plättchen von Blau kommt nicht zurück.
done: Nur Kurven passen. Zähler und Nenner werden um 1 kleiner: Aus {fit 3,1}/8 wird 4/7.
table
tiles: B 0,0 0; E 1,0 90; F 3,0 0; E 4,0 270
tiles: V 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; A 4,1 90
figures: red meeple city E 1,0
bag: B E E G V V
ask: Die letzten 3 Plättchen passten nicht auf den Stern, und diese sind noch übrig. Rot sagt: „Jetzt muss ich mal Glück haben!“ Mit welcher Wahrscheinlichkeit passt das nächste?
mark: 2,0
list: bag
answer: {fit 2,0}/5
wrong: 1 | Der Beutel schuldet Rot nichts. Es sind noch immer Plättchen darin, die nicht passen.
wrong: 1/2 | Es passt oder es passt nicht, aber beides ist nicht gleich wahrscheinlich. Zähle die Plättchen.
)words"
    R"words(wrong: 1/8 | So war es vor 3 Plättchen. Die sind jetzt nicht mehr im Beutel.
done: Die Wahrscheinlichkeit ist von 1/8 auf {fit 2,0}/5 gestiegen, aber nur, weil der Beutel leerer ist. Es zählt allein, was darin ist.
table
tiles: V 0,0 270; A 1,0 90; N 2,0 180; N 3,0 270
tiles: V 0,1 180; U 1,1 0; P 2,1 90; R 3,1 0
figures: blue meeple city S 3,0
bag: B D E E E U U V V V V
ask: 30 Kinder haben je so einen Beutel und ziehen je ein Plättchen. Bei etwa wie vielen wird es wohl auf den Stern passen?
mark: 4,1
list: bag
answer: 12
wrong: {fit 4,1} | So viele sind es von je 10. Es sind aber 30 Kinder.
wrong: 15 | Das wäre die Hälfte. Passt denn die Hälfte der Plättchen?
wrong: 18 | Etwa so viele ziehen ein Plättchen, das nicht passt.
done: Die Wahrscheinlichkeit ist {fit 4,1}/10, und {fit 4,1}/10 von 30 sind 12. In einer echten Klasse sind es oft ein paar mehr oder weniger.
table
tiles: M 1,0 270; V 2,0 270; V 3,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 180; W 3,1 180
figures: red meeple city N 1,1
bag: B E E U V V
ask: Knobelaufgabe! Du ziehst zwei Plättchen aus diesem Beutel, ohne Zurücklegen. Mit welcher Wahrscheinlichkeit passt mindestens eines auf den Stern? Tipp: Schreibe alle Paare auf.
mark: 0,0
list: bag
answer: 7/10
wrong: {fit 0,0}/5 | Das gilt für ein Plättchen. Mit einem zweiten steigt die Wahrscheinlichkeit.
wrong: 4/5 | 2/5 + 2/5 zählt das Paar doppelt, bei dem beide passen. Bei drei Plättchen käme so mehr als 1 heraus!
wrong: 1/10 | Das ist die Wahrscheinlichkeit, dass beide passen. Eines genügt.
done: Aus 5 Plättchen lassen sich 10 Paare bilden. 3 Paare bestehen nur aus Straßen, da passt keines. Es bleiben 7 von 10.
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
ask: Zurück zum ersten Beutel. Auf welchen Stern passt das nächste Plättchen eher?
mark: 0,0; 4,1
list: bag
answer: Auf den an der Straße
wrong: Auf den an der Stadt | Dort passen mehr Sorten, aber von jeder ist nur eines im Beutel. Zähle Plättchen, nicht Sorten.
wrong: Auf beide gleich gut | Es ist Zufall, aber die Chancen müssen nicht gleich sein. Berechne beide.
done: Für die Straße ist die Wahrscheinlichkeit {fit 4,1}/10, für die Stadt {fit 0,0}/10. Hattest du richtig geschätzt?
say: Für eine Wahrscheinlichkeit teilst du die passenden Plättchen durch alle im Beutel. Erfinde nun einen Beutel mit 12 Plättchen: Für die Stadt soll sie 1/4 sein, für die Straße 1/3.
mark: 0,0; 4,1
Vielleicht hast du eine Seite den Wettstreit verlieren lassen. Solange beide unfertig sind, verliert niemand.
Vielleicht hast du für Unfertiges nichts gegeben. Am Ende bringt es trotzdem Punkte.
Vielleicht hast du nur die Nachbarn gezählt. Das Plättchen in der Mitte zählt mit.
Vielleicht hast du für ein Wappen nur 1 gegeben. Es zählt so viel wie ein Plättchen.
Vielleicht hast du die unfertige Stadt doppelt gezählt, als wäre sie fertig.
Vielleicht hast du die Waren der eben fertiggestellten Stadt ausgelassen.
Vielleicht hast du für den Garten nichts gegeben. Er zählt wie ein Kloster.
Vielleicht hast du die Nachbarn an den Ecken ausgelassen. Sie zählen mit.
Vielleicht hast du die Plättchen ausgelassen, auf denen die Straße endet. Sie zählen mit.
Vielleicht hast du beide Ufer für eine Wiese gehalten. Der Fluss trennt sie.
Vielleicht hast du den Ritter mitgezählt, den das Burgfräulein heimschickt.
Vielleicht hast du Meeples aus dem Viertel entsandt, in dem der Graf steht.
Vielleicht hast du die fertige Straße doppelt gezählt, wie eine Stadt.
Vielleicht hast du den Bauern auch unfertige Städte angerechnet.
Vielleicht hast du auch ohne Mehrheit Punkte vergeben.
Vielleicht hast du vergessen, dass eine fertige Stadt doppelt zählt.
Vielleicht hast du den Meeple gewertet, der den Wettstreit verliert.
Vielleicht hast du übersehen, dass das letzte Plättchen einen Titel einbringt.
Vielleicht hast du die Meeples ausgelassen, die aus Carcassonne kommen.
Vielleicht hast du die Punkte für die meisten Waren vergessen.
Vielleicht hast du mitgezählt, was der Drache frisst.
Vielleicht hast du Carcassonne ausgelassen.
Vielleicht hast du die Punkte für die Titel vergessen.
Vielleicht hast du den Baumeister als Meeple gezählt.
Vielleicht hast du vergessen, Wappen mitzuzählen.
Vielleicht hast du das Schwein als Bauern gezählt.
Vielleicht hast du einen großen Meeple nur einfach gezählt.
Vielleicht hast du die Punkte bei Gleichstand aufgeteilt.
Vielleicht hast du die Kathedrale übersehen.
Vielleicht hast du bei Gleichstand nichts gegeben.
Vielleicht hast du den Schweinestall übersehen.
Vielleicht hast du ein Plättchen zweimal gezählt.
Vielleicht hast du das Wirtshaus übersehen.
Vielleicht hast du die Fee vergessen.
Vielleicht hast du das Schwein vergessen.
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
)words",
    R"words(bastide-assignment 1
bastide-lesson 3
title: Compter et multiplier
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
say: Ce pays est fait de tuiles carrées. Les petits personnages sont des meeples. Rouge est sur une longue route. Bleu est dans une petite ville. Qui marque le plus de points ? Devine !
table
tiles: A 0,0 270; U 1,0 0; W 2,0 90
figures: red meeple road E 1,0
say: Une route est achevée quand elle s’arrête aux deux bouts. Chaque tuile rapporte 1 point. Les bouts comptent aussi : 1, 2, 3. Rouge marque {red final} points.
show: road E 1,0
table
tiles: W 0,0 180; U 1,0 0; V 2,0 0; B 3,0 0
tiles: E 0,1 90; E 1,1 270; V 2,1 180; A 3,1 90
figures: red meeple road E 1,0
ask: Suis la route de Rouge d’un bout à l’autre. Combien de points rapporte-t-elle ?
answer: {red final}
wrong: 3 | Les deux tuiles où la route s’arrête comptent aussi.
wrong: 4 | Presque ! Dis « 1 » dès la première tuile, avant de bouger ton doigt.
wrong: 8 | Tu as compté toutes les tuiles. Compte seulement celles de la route de Rouge.
show: road E 1,0
done: La route passe sur 5 tuiles. Elle rapporte donc {red final} points.
table
tiles: A 1,0 270; U 2,0 0; U 3,0 0; V 4,0 0
tiles: U 1,1 0; U 2,1 0; A 3,1 90; V 4,1 180
figures: red meeple road E 2,0; blue meeple road E 2,1
task: Tu es Rouge. Une route s’arrête à un carrefour. Où poser cette tuile pour achever ta route ?
solution: place W 5,1 90; pass
accept: finishes road E 2,0
wrong: finishes road E 2,1 | Tu achèves la route de Bleu : les points seraient pour Bleu. Suis ta route à toi.
wrong: Ta route est encore ouverte. Suis-la jusqu’au bout qui ne s’arrête pas.
done: 5 tuiles et encore 1, cela fait 6. Tu marques {red} points.
table
tiles: E 0,0 90; G 1,0 0; E 2,0 270
figures: blue meeple city E 1,0
say: Une ville est achevée quand son mur en fait tout le tour. Chaque tuile rapporte 2 points. Compte de deux en deux : 2, 4, 6. Ou multiplie : 3 × 2 = {blue final}.
show: city E 1,0
table
tiles: E 0,0 90; R 1,0 180; N 2,0 270; V 3,0 270
tiles: B 0,1 0; N 1,1 90; N 2,1 0; A 3,1 180
figures: blue meeple city S 1,0
ask: Combien de points rapporte la ville de Bleu ?
answer: {blue final}
wrong: 5 | C’est le nombre de tuiles. Dans une ville, chaque tuile rapporte 2 points.
wrong: 7 | Ça, c’est 5 + 2. Mais chaque tuile rapporte 2 : compte de deux en deux.
wrong: 16 | Tu comptes bien de deux en deux ! Mais compte seulement les tuiles de la ville.
show: city S 1,0
done: 5 tuiles à 2 points chacune : 5 × 2 = {blue final}.
table
tiles: D 0,0 180; U 1,0 0; D 2,0 180; U 3,0 0; D 4,0 180
tiles: E 0,1 0; B 1,1 0; E 2,1 0; B 3,1 0; E 4,1 0
figures: red meeple city N 0,1; red meeple city N 2,1; red meeple city N 4,1
ask: Rouge a trois petites villes. Quel calcul donne les points des trois villes ?
answer: 3 × 4
wrong: 3 + 4 | Il y a 3 villes, et chacune rapporte 4 points. Il te faut trois fois 4.
wrong: 4 + 4 | C’est juste pour deux villes. Rouge en a une de plus.
wrong: 3 × 2 | Ce calcul compte les tuiles. Combien de points rapporte une petite ville ?
done: Chaque ville rapporte 4 points. 4 + 4 + 4, c’est 3 × 4, et cela fait {red final}.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: Vois-tu le petit blason ? Dans une ville achevée, chaque blason rapporte 2 points de plus. Les tuiles rapportent 4 × 2 = 8. Puis 8 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; N 2,0 270; B 3,0 0
tiles: N 0,1 90; Q 1,1 0; P 2,1 0; A 3,1 90
figures: red meeple city S 1,0
ask: Attention aux blasons. Combien de points rapporte la ville de Rouge ?
answer: {red final}
wrong: 8 | Tu as trouvé 6 tuiles et 2 blasons. Chacun d’eux rapporte 2 points.
wrong: 12 | C’est juste pour les tuiles. Maintenant, ajoute les blasons.
wrong: 14 | Presque ! Il y a deux blasons, et chacun rapporte 2 points.
show: city S 1,0
done: Les tuiles rapportent 6 × 2 = 12. Les blasons rapportent 2 × 2 = 4. En tout, cela fait {red final}.
table
tiles: N 0,0 180; R 1,0 180; B 3,0 0; M 4,0 180; M 5,0 270
tiles: N 0,1 90; N 1,1 0; V 2,1 270; V 3,1 0; E 4,1 0
figures: red meeple city S 1,0; red meeple city N 4,1
task: Tu es Rouge. Cette tuile peut achever une de tes deux villes. Achève celle qui rapporte le plus de points.
mark: 2,0; 5,1
solution: place E 5,1 0; pass
wrong: finishes city S 1,0 | Cette ville est plus grande, et rapporte 5 × 2 = 10. Calcule maintenant l’autre, avec ses blasons.
wrong: Tes deux villes sont encore ouvertes. Les étoiles montrent les trous dans leurs murs.
done: 4 tuiles et 2 blasons rapportent {red} points. La plus grande ville n’en rapporterait que 10.
table
tiles: U 0,0 90; V 1,0 180; W 2,0 90; E 3,0 180
tiles: J 0,1 180; B 1,1 0; U 2,1 90; E 3,1 0
tiles: L 0,2 0; V 1,2 0; V 2,2 180
figures: blue meeple monastery 1,1
say: Bleu est dans une abbaye. Avec ses 8 voisines, elle remplit un carré : elle est achevée. Chaque tuile rapporte 1 point. Compte rangée par rangée : 3, 6, 9. Cela fait 3 rangées de 3, donc 3 × 3 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 180; V 1,0 90; U 2,0 270; E 3,0 90; K 4,0 270; W 5,0 180; X 6,0 180
tiles: E 0,1 180; B 1,1 0; U 2,1 90; E 3,1 90; D 4,1 270; A 5,1 0; V 6,1 180
tiles: E 0,2 0; V 1,2 270; W 2,2 180; U 3,2 180; W 4,2 90; U 5,2 90; V 6,2 270
figures: red meeple monastery 1,1; red meeple monastery 5,1
ask: Rouge a deux abbayes. Combien de points rapportent-elles en tout ?
answer: {red final}
wrong: 16 | Tu as compté les tuiles autour. La tuile de chaque abbaye compte aussi.
wrong: 21 | Tu as compté toutes les tuiles. Les 3 du milieu ne touchent aucune abbaye.
wrong: 36 | Seule une ville rapporte 2 points par tuile. Une abbaye en rapporte 1.
done: Chaque abbaye rapporte 3 × 3 = 9. Deux abbayes rapportent 2 × 9 = {red final}.
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0; E 3,0 270; V 4,0 270
tiles: A 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; W 4,1 90
figures: blue meeple city E 2,0; blue meeple road E 2,1
ask: Bleu a une route et une ville. Combien de points cela fait-il en tout ?
answer: {blue final}
wrong: 8 | C’est le nombre de tuiles. Celles de la ville rapportent 2 points chacune.
wrong: 16 | Compte de deux en deux pour la ville seulement. Les tuiles de la route rapportent 1 point chacune.
wrong: 30 | 5 et 6 sont justes. Pour les mettre ensemble, additionne-les.
done: La route rapporte 5. La ville rapporte 3 × 2 = 6. Et 5 + 6 = {blue final}.
table
tiles: V 0,0 270; J 1,0 90; G 2,0 0; N 3,0 270
tiles: V 0,1 180; V 1,1 90; B 2,1 0; N 3,1 90
figures: red meeple city E 2,0
ask: Un défi ! Rouge veut achever cette ville pour 14 points, sans aucun blason. Combien de tuiles faut-il ajouter ?
answer: 3
wrong: 6 | Il manque 6 points. Cela fait combien de tuiles ?
wrong: 7 | Il faut 7 tuiles en tout. Certaines sont déjà là.
wrong: 10 | Ça, c’est 14 − 4. Mais 14 compte des points, et 4 des tuiles. Combien de tuiles rapportent 14 points ?
done: 7 × 2 = 14 : il faut donc 7 tuiles. La ville en a 4, et 4 + 3 = 7.
table
tiles: A 0,0 0; E 1,0 90; F 2,0 0; E 3,0 270; W 4,0 270
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; V 4,1 90
figures: red meeple road E 1,1; blue meeple city E 2,0
ask: Revenons à la longue route et à la petite ville. Qui marque le plus de points, et combien de plus ?
answer: Bleu, 1 de plus
wrong: Bleu, 3 de plus | Recompte la route. Les deux bouts comptent aussi.
wrong: Rouge, 1 de plus | Regarde bien la ville. A-t-elle un blason ?
wrong: Rouge, 4 de plus | Rouge a 4 tuiles de plus. Mais plus de tuiles ne font pas toujours plus de points.
done: La route rapporte {red final}. La ville rapporte 3 × 2 + 2 = {blue final}. Avais-tu bien deviné ?
say: Multiplier, c’est compter vite des groupes égaux. À toi de dessiner une ville qui rapporte 20 points. Peux-tu en trouver une autre ?
bastide-assignment 1
bastide-lesson 1
title: Aire et majorité
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
say: Trois joueurs ont bâti cette ville avec des tuiles, et y ont mis des meeples, leurs chevaliers. Rouge en a 3, Bleu 2 et Jaune 2. La ville rapporte des points. À qui les donner ? Qu’est-ce qui serait juste ?
table
tiles: A 0,0 0; E 1,0 90; E 2,0 270; V 3,0 270
tiles: U 0,1 90; V 1,1 270; W 2,1 0; W 3,1 180
say: L’aire, c’est le nombre de tuiles qui couvrent un terrain. Ici, 2 rangées de 4 : l’aire est de 2 × 4 = 8 tuiles. Le périmètre, c’est le tour : 4 + 2 + 4 + 2 = 12 côtés de tuile.
table
tiles: U 0,0 90; E 1,0 90; N 2,0 270; V 3,0 180; V 4,0 0
tiles: X 0,1 0; V 1,1 0; E 2,1 0; A 3,1 0; U 4,1 90
tiles: K 0,2 90; J 1,2 270; U 2,2 180; L 3,2 90; L 4,2 270
ask: Quel est le périmètre de ce terrain, en côtés de tuile ?
answer: 16
wrong: 8 | Ça, c’est 5 + 3 : seulement la moitié du tour.
wrong: 12 | Tu as compté les tuiles du bord. Compte leurs côtés : une tuile d’angle en a 2 à l’extérieur.
wrong: 15 | C’est l’aire, 3 × 5. Le périmètre, c’est le tour du terrain.
done: Le tour fait 5 + 3 + 5 + 3 = 16 côtés. L’aire est de 3 × 5 = 15 tuiles.
table
tiles: E 0,0 90; N 1,0 270; U 2,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 180
tiles: U 0,2 180; W 1,2 0; W 2,2 0; U 3,2 180; A 4,2 90
ask: Ce terrain n’est pas un rectangle. Quelle est son aire, en tuiles ?
answer: 11
wrong: 14 | Le carré de 9 et la rangée du bas, de 5, ont 3 tuiles en commun. Ne les compte qu’une fois.
wrong: 15 | Ce serait un rectangle entier. Enlève le coin qui manque.
wrong: 16 | C’est le tour du terrain. Découpe-le en deux rectangles, et compte leurs tuiles.
done: Découpe-le : 3 × 3 + 2 = 11. Ou enlève le coin à un rectangle : 15 − 4 = 11.
table
tiles: U 0,0 90; U 2,0 90; U 3,0 90
tiles: V 0,1 180; W 1,1 0; X 2,1 270; V 3,1 90; E 4,1 90; E 5,1 270
task: Une tuile de plus agrandit toujours l’aire. Trouve la case où elle raccourcit le périmètre, et pose-la à cet endroit.
solution: place B 1,0 0; pass
accept: at 1,0
wrong: at 4,0 | Là, elle cache 2 côtés et en ajoute 2 : le périmètre ne change pas. Peut-elle en cacher plus ?
wrong: Là, elle cache 1 côté et en ajoute 3 : le périmètre grandit. Cherche une case qui a plus de voisines.
done: Elle cache 3 côtés et n’en ajoute que 1. L’aire passe de 9 à 10, et le périmètre de 18 à 16.
table
tiles: V 0,0 90; E 1,0 90; E 2,0 270; V 3,0 270
tiles: V 0,1 0; B 1,1 0; E 2,1 90; D 3,1 270
tiles: X 0,2 0; U 1,2 0
figures: blue meeple monastery 1,1
say: Bleu est dans une abbaye. Elle compte une aire : le carré de 3 × 3 dont elle est le centre. Chaque tuile y rapporte 1 point, même s’il reste des trous à la fin de la partie. Ici, 9 − 1 = {blue final}.
show: monastery 1,1
table
tiles: U 0,0 0; W 1,0 0; X 2,0 270
tiles: V 0,1 270; V 1,1 90; A 2,1 180; K 3,1 180; U 4,1 0
tiles: U 2,2 180; D 3,2 0
figures: red meeple monastery 2,1
ask: La partie s’arrête là. Combien de points rapporte l’abbaye de Rouge ?
answer: {red final}
wrong: 6 | Ce sont ses voisines. La tuile de l’abbaye fait aussi partie du carré.
wrong: 9 | Ce serait un carré plein. Les cases vides ne rapportent rien.
wrong: 10 | C’est tout le terrain. Compte seulement dans le carré de 3 × 3.
show: monastery 2,1
done: Son carré a 2 cases vides : 9 − 2 = {red final}.
table
tiles: U 0,0 0; U 1,0 0; V 2,0 90; V 3,0 180; W 4,0 0
tiles: E 0,1 180; B 1,1 0; A 2,1 0; E 3,1 90; J 4,1 270
tiles: E 0,2 0; V 1,2 270; V 2,2 90; V 3,2 270
figures: red meeple monastery 1,1; blue meeple monastery 2,1
ask: Les carrés de ces deux abbayes se chevauchent. Quelle aire couvrent-ils ensemble, en tuiles ?
answer: 12
wrong: 6 | Ce sont les tuiles communes aux deux carrés. Ajoute celles qui ne sont que dans un seul.
wrong: 14 | C’est tout le terrain. Les tuiles tout à droite ne sont dans aucun des carrés.
wrong: 18 | 9 + 9, c’est juste pour les points. Mais pour l’aire, une tuile commune ne compte qu’une fois.
)words"
    R"words(done: Les carrés ont 6 tuiles en commun : 9 + 9 − 6 = 12. Chaque abbaye rapporte quand même {red final} points.
table
tiles: V 0,0 0; M 1,0 180; N 2,0 270; B 3,0 0
tiles: A 0,1 180; N 1,1 90; P 2,1 0; V 3,1 0
figures: blue meeple city S 2,0
say: Une ville entourée de murs est achevée. Elle rapporte 2 points par tuile qu’elle occupe, et 2 par blason. Vois-tu celui-ci ? Bleu marque 4 × 2 + 2 = {blue final}.
show: city S 2,0
table
tiles: M 0,0 180; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: N 0,1 90; R 1,1 0; R 2,1 0; O 3,1 0
figures: red meeple city S 1,0
ask: Combien de points rapporte cette ville ?
answer: {red final}
wrong: 11 | Tu as trouvé 8 tuiles et 3 blasons. Chacun d’eux rapporte 2 points.
wrong: 16 | C’est juste pour les tuiles. Maintenant, ajoute les blasons.
wrong: 19 | Un blason rapporte 2 points, tout comme une tuile.
show: city S 1,0
done: 2 rangées de 4 font 8 tuiles, et il y a 3 blasons : 8 × 2 + 3 × 2 = {red final}.
table
tiles: V 0,0 270; J 1,0 90; R 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; E 2,1 0; A 3,1 270; V 4,1 0
figures: blue meeple city E 1,0; blue meeple city N 2,1; red meeple city W 3,0
say: Des villes peuvent se rejoindre. Qui y a le plus de chevaliers marque alors tous les points : ici, Bleu {blue final} et Rouge {red final}. Si plusieurs sont à égalité en tête, chacun marque tous les points.
show: city S 2,0
table
tiles: E 0,0 90; R 1,0 180; Q 2,0 180; N 3,0 270
tiles: B 0,1 0; N 1,1 90; R 2,1 0; P 3,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1; blue meeple city N 3,1
ask: Rouge et Bleu sont tous deux dans cette ville. Combien de points marque Rouge ?
answer: {red final}
wrong: 8 | C’est la moitié des points. On ne les partage pas : regarde qui a le plus de chevaliers.
wrong: 12 | Trois quarts des points pour trois quarts des chevaliers, cela semble juste. Mais la majorité prend tout.
wrong: 48 | Une ville rapporte ses points une fois, et non une fois par chevalier.
show: city S 1,0
done: La ville rapporte 7 × 2 + 2 = {red final}. Rouge a 3 chevaliers contre 1, et prend tout.
table
tiles: N 0,0 180; R 1,0 180; M 2,0 270; V 3,0 270
tiles: N 0,1 90; T 1,1 0; N 2,1 0; A 3,1 180
figures: red meeple city E 0,0; red meeple city N 2,1; blue meeple city S 1,0; blue meeple city N 0,1
ask: Compte bien les chevaliers. Combien de points marque Bleu ici ?
answer: {blue final}
wrong: 0 | Il y a égalité, mais les points ne sont pas perdus. Les deux joueurs sont en tête.
wrong: 7 | En cas d’égalité, on ne coupe pas les points en deux. Chacun les marque tous.
wrong: 12 | C’est juste pour les tuiles. Cherche un blason.
show: city S 1,0
done: Il y a 2 chevaliers contre 2. Rouge et Bleu marquent chacun 6 × 2 + 2 = {blue final}.
table
tiles: E 0,0 90; R 2,0 180; N 3,0 270; V 4,0 270
tiles: V 0,1 270; A 1,1 90; N 2,1 90; N 3,1 0; V 4,1 180
tiles: A 0,2 180; E 1,2 90; F 3,2 0; E 4,2 270
figures: red meeple city E 0,0; blue meeple city S 2,0; blue meeple city N 3,1
figures: blue meeple city E 1,2; red meeple city E 3,2; red meeple city W 4,2
task: Tu es Rouge. Sur chaque étoile, cette tuile réunit deux villes et les achève. Où te rapporte-t-elle des points ?
mark: 1,0; 2,2
solution: place G 2,2 0; pass
wrong: at 1,0 | Cette ville est plus grande, mais Bleu y a 2 chevaliers contre 1. Bleu marquerait les 12 points.
wrong: Là, elle ne réunit aucune ville. Compte les chevaliers des deux côtés de chaque étoile.
done: Tu y as 2 chevaliers contre 1 : les {red} points sont pour toi.
table
tiles: A 0,0 270; W 1,0 0; A 2,0 90; E 3,0 90; E 4,0 270
ask: Un défi ! Pense à tous les rectangles de tuiles qui ont le même périmètre que ce terrain. Quelle est la plus grande aire possible ?
answer: 9
wrong: 5 | Même périmètre ne veut pas dire même aire. Essaie un terrain plus court, avec plus de rangées.
wrong: 8 | 2 rangées de 4, c’est un bon essai. Continue : un carré est aussi un rectangle.
wrong: 36 | 6 rangées de 6 ont un périmètre de 24. Les quatre côtés ensemble doivent faire 12.
done: Le périmètre est de 12. Un tel rectangle a une aire de 1 × 5 = 5, de 2 × 4 = 8 ou de 3 × 3 = 9. Le carré a la plus grande.
table
players: red, blue, yellow
tiles: N 0,0 180; R 1,0 180; Q 2,0 180; R 3,0 180; N 4,0 270
tiles: N 0,1 90; R 1,1 0; S 2,1 0; T 3,1 0; P 4,1 0
figures: red meeple city E 0,0; red meeple city S 3,0; red meeple city N 1,1
figures: blue meeple city S 1,0; blue meeple city N 4,1; yellow meeple city S 4,0; yellow meeple city N 3,1
ask: Revenons à la première ville. Rouge a 3 des 7 chevaliers, soit moins de la moitié. Combien de points marque Rouge ?
answer: {red final}
wrong: 0 | Bleu et Jaune n’additionnent pas leurs chevaliers. Il suffit à Rouge d’en avoir plus que chacun d’eux.
wrong: 8 | Tu partages les points entre trois joueurs. Qui a le plus de chevaliers ?
wrong: 20 | Rouge prend bien tout. Mais la ville a aussi des blasons.
show: city S 1,0
done: 10 tuiles et 2 blasons rapportent {red final} points, tous pour Rouge. On peut en avoir le plus sans en avoir plus de la moitié.
say: L’aire compte les tuiles, et le périmètre le tour. La majorité prend tout. Est-ce juste ? Invente ta règle pour partager une ville, et essaie-la sur celle-ci.
bastide-assignment 1
bastide-lesson 3
title: Le hasard sort du sac
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
say: Dans ce jeu, on pioche des tuiles dans un sac, sans regarder. Rouge en espère une qui aille sur l’étoile près de la ville, et Bleu sur l’étoile près de la route. Qui a le plus de chances ? Devine !
mark: 0,0; 4,1
list: bag
table
tiles: B 0,0 0; E 1,0 90; G 2,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; V 3,1 90
figures: red meeple city E 2,0
bag: B D D E V V V
say: Une tuile convient si chaque côté prolonge sa voisine : ville contre ville, route contre route, pré contre pré. Tu peux la tourner. Ici, il faut une ville à gauche et une route en bas. Seules les {fit 3,0} tuiles qui ont les deux conviennent.
mark: 3,0
list: bag
table
tiles: F 1,0 0; E 2,0 270; E 3,0 90; G 4,0 0
tiles: V 0,1 180; U 1,1 0; U 2,1 0; U 3,1 0; U 4,1 0; A 5,1 90
figures: red meeple city W 2,0; red meeple city E 3,0
bag: B D
ask: Il ne reste qu’une tuile dans ce sac. Sur quelle étoile va-t-elle ?
mark: 0,0; 5,0
list: bag
answer: Celle de gauche
wrong: Celle de droite | Tourne la tuile pour que sa ville touche cette ville. Sur quoi bute sa route ?
wrong: Les deux | Sa ville peut toucher l’une ou l’autre ville. Mais elle doit aussi prolonger la tuile du dessous.
wrong: Aucune | Pas dans ce sens. Mais tu peux la tourner, avec sa ville à gauche ou à droite.
done: À gauche, la ville touche la ville, et la route la route. À droite, sa route buterait sur un pré.
table
tiles: A 0,0 270; D 1,0 180; U 2,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 270; V 3,1 0
figures: red meeple road E 2,0
bag: B E E E U U U V V X
ask: Combien de tuiles du sac vont sur l’étoile ?
mark: 3,0
list: bag
answer: {fit 3,0}
wrong: 2 | 2 sortes de tuiles conviennent. Mais le sac en a plusieurs de chaque sorte : compte-les toutes.
wrong: 3 | Les routes droites conviennent. Essaie maintenant de tourner les virages.
wrong: 6 | Le carrefour a une route de chaque côté, mais il faut un pré en bas de l’étoile.
done: Il faut une route à gauche et un pré en bas. 3 routes droites et 2 virages, cela fait {fit 3,0}.
table
tiles: V 0,0 270; J 1,0 90; F 2,0 0
tiles: V 0,1 180; V 1,1 90; B 2,1 0
figures: red meeple city E 1,0
bag: B E E E U U V V V
say: Chaque tuile du sac a autant de chances de sortir. Ici, {fit 3,0} tuiles sur 8 conviennent : la probabilité est de {fit 3,0}/8. Une probabilité va de 0 (impossible) à 1 (certain).
mark: 3,0
list: bag
table
tiles: A 0,0 270; V 1,0 0; M 2,0 180; M 3,0 270
tiles: B 0,1 0; V 1,1 180; P 2,1 90
figures: red meeple city N 2,1
bag: B C E E E N N U
ask: Tu pioches une tuile. Quelle est la probabilité qu’elle aille sur l’étoile ?
mark: 3,1
list: bag
answer: {fit 3,1}/7
wrong: 3/4 | 3 tuiles conviennent, et 4 non. Le dénominateur compte toutes les tuiles du sac.
wrong: 4/7 | C’est la probabilité de piocher une tuile qui ne convient pas.
wrong: 6/7 | 6 tuiles montrent un bout de ville. Mais il faut de la ville sur deux côtés, en haut et à gauche.
done: Les 2 coins conviennent, ainsi que la tuile toute en ville. Cela fait {fit 3,1} sur 7.
table
tiles: A 0,0 270; D 1,0 180; U 3,0 0; W 4,0 90
tiles: B 0,1 0; E 1,1 0; V 2,1 270; J 3,1 90; J 4,1 270
figures: blue meeple road E 1,0
bag: B B B D U V V V V V
ask: Quelle est la probabilité que la prochaine tuile n’aille pas sur l’étoile ?
mark: 2,0
list: bag
answer: 7/9
wrong: 1/2 | La moitié des sortes ne convient pas. Mais certaines sortes ont plus de tuiles que d’autres.
wrong: {fit 2,0}/9 | C’est la probabilité qu’elle convienne. Que manque-t-il pour faire 1 ?
wrong: 7/2 | Une probabilité ne dépasse jamais 1. Compare les 7 à toutes les tuiles.
done: {fit 2,0} tuiles ont une route toute droite, et 7 non. Les deux probabilités font 1 : {fit 2,0}/9 + 7/9.
table
tiles: V 0,0 270; U 1,0 0; U 2,0 0; V 3,0 0; B 4,0 0
tiles: A 0,1 180; E 1,1 90; F 2,1 0
figures: red meeple city E 1,1
bag: B E E N V V V
ask: Rouge attend une tuile pour cette étoile. Quelle est la probabilité que la prochaine convienne ?
mark: 3,1
list: bag
answer: {fit 3,1}
wrong: 1er | Chaque tuile a une ville ou une route. Mais pour convenir, il lui faut les deux.
wrong: 1/6 | Il faudrait pour cela une tuile qui convienne. En trouves-tu une ?
wrong: 3/6 | 3 tuiles ont une ville, mais il faut aussi une route.
done: Aucune tuile du sac n’a à la fois une ville et une route. C’est impossible, même si Rouge y croit très fort.
table
tiles: V 0,0 270; V 1,0 0; N 2,0 180; E 3,0 270; B 4,0 0
tiles: V 0,1 180; V 1,1 90; F 2,1 90; V 3,1 270; A 4,1 90
figures: red meeple city N 2,1
bag: N D D D E G V V V
task: Tu es Rouge. Sur l’étoile, cette tuile laisse ta ville ouverte à gauche ou à droite. Tourne-la pour que la prochaine tuile ait le plus de chances d’aller à ce bout ouvert.
mark: 2,2
list: bag
solution: place N 2,2 90; pass
wrong: place N 2,2 0 | À gauche, 2 sortes conviennent, mais cela ne fait que 2 tuiles. Compte les tuiles pour la droite.
wrong: Pose-la sur l’étoile, pour qu’elle prolonge ta ville.
done: À droite, les tuiles avec ville et route conviennent : la probabilité est de {fit 3,2}/8. À gauche, elle ne serait que de 2/8.
table
tiles: G 1,0 0; D 2,0 270; V 3,0 270
tiles: A 1,1 270; W 2,1 180; W 3,1 180
figures: red meeple city E 1,0
bag: B E E U U U U
say: On ne remet pas une tuile piochée : la probabilité change donc. Ici, elle est de {fit 0,0}/6. Si une route sort d’abord, {fit 0,0} tuiles conviennent toujours, mais il n’en reste que 5. Elle passe à {fit 0,0}/5.
mark: 0,0
list: bag
table
tiles: E 0,0 90; E 1,0 270; V 2,0 270; V 3,0 0
tiles: A 0,1 270; U 1,1 0; W 2,1 180
figures: red meeple road S 3,0
bag: B E U U V V V V V
ask: Bleu pioche un des virages de ce sac, et le pose loin d’ici. Puis tu pioches. Quelle est la probabilité que ta tuile aille sur l’étoile ?
mark: 3,1
list: bag
answer: 4/7
wrong: 4/8 | Un virage de moins, oui. Mais le sac entier a aussi une tuile de moins.
wrong: 5/7 | Une tuile de moins, oui. Mais celle qui est partie était une tuile qui convenait.
wrong: {fit 3,1}/8 | C’était la probabilité avant que Bleu pioche. Sa tuile n’est pas remise dans le sac.
done: Seuls les virages conviennent. Les deux nombres baissent de 1 : on passe de {fit 3,1}/8 à 4/7.
table
tiles: B 0,0 0; E 1,0 90; F 3,0 0; E 4,0 270
tiles: V 0,1 270; U 1,1 0; U 2,1 0; U 3,1 0; A 4,1 90
figures: red meeple city E 1,0
bag: B E E G V V
ask: Les 3 dernières tuiles n’allaient pas sur l’étoile, et voici ce qui reste. Rouge dit : « Cette fois, la chance va tourner ! » Quelle est la probabilité que la prochaine convienne ?
mark: 2,0
list: bag
answer: {fit 2,0}/5
wrong: 1er | Le sac ne doit rien à Rouge. Il contient encore des tuiles qui ne conviennent pas.
wrong: 1/2 | Elle convient ou non, mais ces deux cas n’ont pas les mêmes chances. Compte les tuiles.
)words"
    R"words(wrong: 1/8 | C’était la probabilité il y a 3 tuiles. Elles ne sont plus dans le sac.
done: La probabilité est passée de 1/8 à {fit 2,0}/5, mais seulement parce que le sac s’est vidé. Seul compte ce qu’il contient.
table
tiles: V 0,0 270; A 1,0 90; N 2,0 180; N 3,0 270
tiles: V 0,1 180; U 1,1 0; P 2,1 90; R 3,1 0
figures: blue meeple city S 3,0
bag: B D E E E U U V V V V
ask: 30 élèves ont chacun un sac comme celui-ci, et piochent une tuile. Combien d’entre eux, environ, devraient en avoir une qui aille sur l’étoile ?
mark: 4,1
list: bag
answer: 12
wrong: {fit 4,1} | C’est le nombre pour 10 élèves. Or ils sont 30.
wrong: 15 | Ce serait la moitié. La moitié des tuiles convient-elle ?
wrong: 18 | C’est à peu près le nombre d’élèves dont la tuile ne conviendra pas.
done: La probabilité est de {fit 4,1}/10, et {fit 4,1}/10 de 30 font 12. Dans une vraie classe, il y en aura souvent un peu plus ou un peu moins.
table
tiles: M 1,0 270; V 2,0 270; V 3,0 0
tiles: B 0,1 0; E 1,1 0; V 2,1 180; W 3,1 180
figures: red meeple city N 1,1
bag: B E E U V V
ask: Un défi ! Tu pioches deux tuiles dans ce sac, sans les remettre. Quelle est la probabilité qu’au moins une aille sur l’étoile ? Aide-toi de la liste de toutes les paires.
mark: 0,0
list: bag
answer: 7/10
wrong: {fit 0,0}/5 | C’est la probabilité avec une seule tuile. Une deuxième l’améliore.
wrong: 4/5 | 2/5 + 2/5 compte deux fois la paire où les deux conviennent. Avec trois tuiles, la somme dépasserait 1 !
wrong: 1/10 | C’est la probabilité que les deux conviennent. Une seule suffit.
done: 5 tuiles forment 10 paires. Dans 3 paires, il n’y a que des routes, et rien ne convient. Il en reste 7 sur 10.
table
tiles: F 1,0 0; E 2,0 270; V 3,0 270; V 4,0 0
tiles: A 0,1 270; U 1,1 0; U 2,1 0; W 3,1 180
figures: red meeple city W 2,0; blue meeple road S 3,0
bag: B E G N U U U V V V V
ask: Revenons au premier sac. Sur quelle étoile la prochaine tuile a-t-elle le plus de chances d’aller ?
mark: 0,0; 4,1
list: bag
answer: Celle de la route
wrong: Celle de la ville | Plus de sortes y vont, mais le sac n’en a qu’une de chaque. Compte les tuiles, pas les sortes.
wrong: Autant l’une que l’autre | C’est le hasard, mais les chances ne sont pas toujours égales. Calcule les deux probabilités.
done: La probabilité est de {fit 4,1}/10 pour la route, et de {fit 0,0}/10 pour la ville. Avais-tu bien deviné ?
say: Pour trouver une probabilité, compte les tuiles qui conviennent, sur toutes celles qui restent. À toi d’inventer un sac de 12 tuiles qui donne 1/4 à la ville, et 1/3 à la route.
mark: 0,0; 4,1
Vous avez peut-être fait perdre le défi à un camp. Nul ne perd tant que les deux sont inachevés.
Vous n’avez peut-être rien donné pour ce qui est inachevé. Cela rapporte quand même à la fin.
Vous n’avez peut-être compté que les voisines. La tuile du milieu compte aussi.
Vous n’avez peut-être donné que 1 par blason. Il vaut autant qu’une tuile.
Vous avez peut-être compté double la ville inachevée, comme si elle était achevée.
Vous avez peut-être oublié les marchandises de la ville qui vient d’être achevée.
Vous n’avez peut-être rien donné pour le jardin. Il compte comme une abbaye.
Vous avez peut-être oublié les voisines en diagonale. Elles comptent aussi.
Vous avez peut-être oublié les tuiles où la route s’arrête. Elles comptent aussi.
Vous avez peut-être pris les deux rives pour un seul pré. La rivière les sépare.
Vous avez peut-être compté le chevalier que la princesse renvoie.
Vous avez peut-être laissé sortir des meeples du quartier où se tient le comte.
Vous avez peut-être compté double la route achevée, comme une ville.
Vous avez peut-être payé les paysans pour les villes inachevées aussi.
Vous avez peut-être donné des points à un joueur minoritaire.
Vous avez peut-être oublié qu’une ville achevée compte double.
Vous avez peut-être fait marquer le meeple qui perd le défi.
Vous n’avez peut-être pas vu que la dernière tuile rapporte un titre.
Vous avez peut-être oublié ceux qui viennent de la Cité.
Vous avez peut-être oublié les points des majorités de marchandises.
Vous avez peut-être compté ce que le dragon dévore.
Vous avez peut-être oublié la Cité de Carcassonne.
Vous avez peut-être oublié les points des titres.
Vous avez peut-être compté le bâtisseur comme un meeple.
Vous avez peut-être oublié de compter les blasons.
Vous avez peut-être compté le cochon comme un paysan.
Vous avez peut-être compté un grand meeple pour un seul.
Vous avez peut-être partagé les points d’une égalité.
Vous n’avez peut-être pas vu la cathédrale.
Vous n’avez peut-être rien donné pour une égalité.
Vous n’avez peut-être pas vu la porcherie.
Vous avez peut-être compté une tuile deux fois.
Vous n’avez peut-être pas vu l’auberge.
Vous avez peut-être oublié la fée.
Vous avez peut-être oublié le cochon.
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
)words"};

inline constexpr std::string_view link_format_words =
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
