// Written by bastide_fit. A row for each term; columns for 0.5, 2, 5, 12, 22, 36, 78 turns left.
{-0.002F, -0.018F,  0.062F, -0.056F, -0.134F, -0.217F, -0.366F},  // road points
{ 0.385F,  0.295F, -0.318F,  0.276F, -0.064F,  0.008F,  0.283F},  // road gain_if_filled
{ 0.127F,  0.222F, -0.039F,  0.616F,  0.523F,  0.375F,  0.051F},  // road gain_one_gap
{ 0.509F,  0.489F,  0.747F,  0.593F, -0.168F,  0.165F,  0.280F},  // road gain_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road gain_more_gaps
{ 0.275F,  0.327F,  0.325F, -0.194F,  0.566F,  0.751F,  0.640F},  // road gain_soon
{ 0.465F,  0.652F,  0.746F,  0.597F,  0.380F, -0.257F, -0.428F},  // road gain_next_draw
{ 0.205F,  0.079F,  0.083F,  0.001F,  0.062F, -0.554F, -0.694F},  // road gain_rival_draws_first
{ 0.071F, -0.123F, -0.104F, -0.076F,  0.031F, -0.058F, -0.294F},  // road growth_one_gap
{ 0.202F, -0.039F, -0.326F, -0.606F, -0.414F, -0.195F,  0.248F},  // road growth_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road growth_more_gaps
{ 0.042F,  0.026F, -0.086F,  0.015F, -0.003F,  0.136F,  0.225F},  // road exposed
{ 0.037F, -0.026F, -0.102F, -0.165F, -0.058F, -0.215F,  0.426F},  // road outnumbered
{-0.209F,  0.022F,  0.697F,  1.253F,  1.911F,  2.039F,  2.552F},  // road home_soon
{ 0.381F,  0.161F, -0.941F, -2.094F, -2.419F, -1.860F, -1.502F},  // road trapped
{ 0.590F,  1.025F,  0.564F,  0.572F,  0.447F,  0.574F,  0.570F},  // road join
{ 0.165F,  0.041F,  0.055F,  0.132F, -0.130F,  0.126F,  0.221F},  // road join_next_draw
{ 0.589F,  0.416F,  0.514F,  0.114F,  0.172F,  0.135F, -0.294F},  // road annex
{-0.004F,  0.430F,  0.744F,  0.764F,  0.242F,  0.020F, -0.142F},  // road opening
{ 0.171F,  0.689F,  1.080F,  1.128F,  0.696F,  0.337F,  0.471F},  // road opening_next_draw
{ 0.007F,  0.033F,  0.034F, -0.021F, -0.105F, -0.220F, -0.316F},  // city points
{ 0.111F,  0.133F,  0.129F,  0.258F,  0.107F, -0.274F, -0.526F},  // city gain_if_filled
{ 0.312F,  0.672F,  0.567F,  0.527F,  0.458F,  0.759F,  0.942F},  // city gain_one_gap
{ 0.082F,  0.219F,  0.335F,  0.234F,  0.293F,  0.585F,  1.136F},  // city gain_two_gaps
{ 0.044F,  0.065F,  0.157F, -0.007F,  0.129F,  0.440F,  1.136F},  // city gain_more_gaps
{-0.549F, -0.093F, -0.054F, -0.134F, -0.177F,  0.359F,  0.257F},  // city gain_soon
{ 0.445F,  0.455F,  0.749F,  0.634F,  1.282F, -0.208F,  0.300F},  // city gain_next_draw
{ 0.186F, -0.059F,  0.412F,  0.434F,  1.094F, -0.389F, -0.064F},  // city gain_rival_draws_first
{ 0.481F,  0.141F,  0.054F, -0.618F, -0.730F,  0.232F, -0.069F},  // city growth_one_gap
{ 0.055F, -0.066F, -0.538F, -0.591F, -0.228F, -0.403F,  0.328F},  // city growth_two_gaps
{-0.004F, -0.123F, -0.399F, -0.358F, -0.440F, -0.651F,  0.354F},  // city growth_more_gaps
{ 0.022F, -0.081F, -0.048F, -0.044F, -0.008F, -0.014F, -0.003F},  // city exposed
{ 0.016F,  0.029F,  0.020F, -0.019F,  0.103F,  0.052F,  0.073F},  // city outnumbered
{ 0.868F,  0.610F,  0.647F,  2.585F,  3.617F,  2.894F,  2.989F},  // city home_soon
{ 0.304F, -0.025F, -0.867F, -2.143F, -2.277F, -2.026F, -1.465F},  // city trapped
{ 0.543F,  0.812F,  0.637F,  0.514F,  0.286F,  0.358F,  0.315F},  // city join
{ 0.459F,  0.127F,  0.168F,  0.113F,  0.117F,  0.101F,  0.447F},  // city join_next_draw
{ 0.213F,  0.133F,  0.279F,  0.295F,  0.244F,  0.230F,  0.272F},  // city annex
{-0.017F,  0.185F,  0.341F,  0.461F,  0.148F, -0.041F, -0.021F},  // city opening
{ 0.178F,  0.496F,  0.662F,  0.646F,  0.355F,  0.219F,  0.238F},  // city opening_next_draw
{-0.043F, -0.082F, -0.169F, -0.320F, -0.403F, -0.409F, -0.195F},  // enclosure points
{-0.080F,  0.017F, -0.158F, -0.342F, -0.128F,  0.000F, -0.150F},  // enclosure gain_if_filled
{-0.478F, -0.531F, -0.480F, -0.393F,  0.049F, -0.062F, -0.572F},  // enclosure gain_one_gap
{ 0.266F,  0.253F,  0.162F,  0.215F,  0.030F,  0.183F,  0.247F},  // enclosure gain_two_gaps
{ 0.517F,  0.554F,  0.439F,  0.286F,  0.193F,  0.237F,  0.510F},  // enclosure gain_more_gaps
{-0.201F, -0.111F, -0.281F, -0.415F, -0.314F,  0.112F,  0.041F},  // enclosure gain_soon
{ 0.094F,  0.936F,  1.466F,  1.617F,  2.098F,  2.316F,  2.360F},  // enclosure gain_next_draw
{ 0.078F,  0.533F,  1.069F,  1.407F,  1.753F,  1.548F,  1.632F},  // enclosure gain_rival_draws_first
{ 1.421F,  1.812F,  2.405F,  2.778F,  2.405F,  2.624F,  2.261F},  // enclosure growth_one_gap
{ 0.903F,  0.939F,  0.911F,  1.117F,  1.909F,  1.341F,  0.906F},  // enclosure growth_two_gaps
{ 0.824F,  0.881F,  0.864F,  0.842F,  0.973F,  0.841F,  0.939F},  // enclosure growth_more_gaps
{-0.043F, -0.065F, -0.006F,  0.044F,  0.034F,  0.020F, -0.087F},  // enclosure exposed
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure outnumbered
{-0.515F, -0.109F,  0.557F,  1.795F,  2.119F,  1.576F,  1.138F},  // enclosure home_soon
{ 0.637F,  0.757F,  0.312F, -0.100F,  0.244F, -0.293F,  0.134F},  // enclosure trapped
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join_next_draw
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure annex
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening_next_draw
{ 0.000F, -0.021F, -0.066F, -0.251F, -0.269F, -0.331F, -0.739F},  // field_points
{ 0.201F, -0.019F,  0.102F,  0.110F,  0.048F,  0.045F, -0.221F},  // field_held_cities
{-0.034F,  0.031F,  0.020F,  0.065F,  0.081F,  0.056F, -0.354F},  // field_free_cities
{ 0.499F,  0.366F,  0.367F,  0.381F,  0.486F,  0.349F,  0.674F},  // field_cities_soon
{ 0.011F,  0.171F,  0.588F,  0.914F,  0.980F,  0.604F,  1.590F},  // field_growth
{-0.003F, -0.086F, -0.114F, -0.118F, -0.148F, -0.157F,  0.264F},  // field_exposed
{ 0.002F,  0.002F,  0.119F,  0.137F,  0.133F,  0.119F,  0.348F},  // field_outnumbered
{ 0.234F,  0.365F,  0.382F,  0.187F,  0.192F, -0.009F, -0.062F},  // field_join
{ 0.127F,  0.251F,  0.158F,  0.210F,  0.119F,  0.379F,  0.215F},  // field_join_soon
{ 0.615F,  0.319F,  0.228F,  0.168F,  0.061F,  0.234F, -0.210F},  // field_join_next_draw
{ 0.485F,  0.264F,  0.291F,  0.228F,  0.144F,  0.131F, -0.055F},  // field_annex
{ 0.011F,  0.087F,  0.042F, -0.006F,  0.016F, -0.177F, -0.287F},  // field_opening
{ 0.286F,  0.216F,  0.096F,  0.032F,  0.075F, -0.127F, -0.222F},  // field_opening_next_draw
{ 0.334F,  0.151F, -0.582F, -0.718F, -0.847F,  0.187F,  0.273F},  // farmers
{ 1.607F,  1.984F,  2.755F,  3.456F,  3.940F,  4.041F,  3.665F},  // first_in_hand
{ 0.560F,  1.854F,  3.146F,  3.675F,  3.519F,  2.326F,  2.291F},  // second_in_hand
{ 0.483F,  0.892F,  1.931F,  2.780F,  3.093F,  2.077F,  1.599F},  // third_in_hand
{-0.341F,  0.205F,  1.181F,  1.672F,  2.361F,  1.425F, -0.317F},  // more_in_hand
{ 0.583F,  1.142F,  2.948F,  5.376F,  5.295F,  4.639F,  4.207F},  // first_soon_in_hand
{ 0.084F,  0.849F,  1.558F,  2.105F,  2.380F,  0.873F,  0.154F},  // second_soon_in_hand
{-0.322F,  0.214F,  0.797F,  1.088F,  1.116F,  0.284F,  0.592F},  // third_soon_in_hand
{ 0.659F,  0.779F,  0.889F,  1.244F,  0.988F,  0.830F,  0.780F},  // first_ever_in_hand
{-0.542F, -0.126F,  0.210F,  0.739F,  1.092F,  0.929F,  0.883F},  // second_ever_in_hand
{-0.684F, -0.396F, -0.082F,  0.059F,  0.330F, -0.370F, -0.357F},  // third_ever_in_hand
{-1.367F, -0.751F, -0.334F,  0.790F,  1.407F,  1.836F,  2.603F},  // draws_next
{-0.379F, -0.643F, -0.936F, -0.856F, -1.082F, -0.999F, -0.339F},  // draws_next_with_follower
{ 2.747F,  3.007F,  2.595F,  1.011F,  0.088F,  0.175F, -0.721F},  // extra_draw
{ 0.819F,  0.962F,  0.923F,  0.621F,  0.883F,  1.396F,  1.144F},  // big_meeple_in_hand
{ 1.023F,  0.641F,  0.441F,  1.162F,  1.013F,  1.371F,  0.475F},  // abbot_in_hand
{ 0.152F,  0.058F, -0.287F, -0.249F,  0.675F,  0.625F,  0.081F},  // builder_in_hand
{ 3.007F,  3.081F,  3.792F,  4.830F,  5.828F,  5.278F,  5.302F},  // builder_at_work
{-0.160F, -0.146F, -0.281F, -0.114F, -0.414F, -0.833F, -1.504F},  // second_tile
{ 0.968F,  1.278F,  1.262F,  0.462F,  0.560F,  0.766F,  1.162F},  // pig_in_hand
{-0.118F, -0.234F, -0.456F, -0.556F, -0.764F, -0.704F, -0.144F},  // goods_points
{ 0.090F,  0.145F,  0.351F,  0.510F,  0.710F,  0.557F,  0.050F},  // goods_lead
{ 2.418F,  2.777F,  3.120F,  3.332F,  2.934F,  2.042F,  1.990F},  // goods_next_draw
{ 0.685F, -0.279F, -0.114F,  0.063F,  0.622F,  0.725F,  1.040F},  // fairy
{-0.798F, -0.706F, -0.291F, -0.193F, -0.059F, -0.071F, -0.235F},  // dragon_near
{-0.492F, -0.432F, -0.392F, -0.252F, -0.264F, -0.253F, -0.540F},  // dragon_walking
