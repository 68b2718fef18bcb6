// Written by bastide_fit. A row for each term; columns for 0.5, 2, 5, 12, 22, 36, 78 turns left.
{-0.014F,  0.036F,  0.043F, -0.090F, -0.029F, -0.125F, -0.323F},  // road points
{-0.263F, -0.164F, -0.447F, -0.028F,  0.326F,  0.138F,  0.226F},  // road gain_if_filled
{-0.239F, -0.193F, -0.154F, -0.054F,  0.224F,  0.235F,  0.075F},  // road gain_one_gap
{-0.418F, -0.443F, -0.493F, -0.006F,  0.157F,  0.043F,  0.292F},  // road gain_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road gain_more_gaps
{ 0.367F,  0.454F,  0.579F,  0.498F,  0.555F,  0.589F,  0.032F},  // road gain_soon
{ 0.568F,  0.679F,  0.785F,  0.749F,  0.523F,  0.437F,  0.546F},  // road gain_next_draw
{ 0.151F, -0.012F,  0.065F, -0.051F,  0.156F,  0.143F,  0.245F},  // road gain_rival_draws_first
{ 0.004F,  0.061F, -0.012F,  0.112F, -0.131F, -0.280F, -0.228F},  // road growth_one_gap
{-0.510F, -0.536F, -0.390F, -0.381F, -0.178F, -0.048F, -0.119F},  // road growth_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road growth_more_gaps
{-0.008F, -0.082F, -0.084F,  0.039F, -0.024F,  0.014F,  0.164F},  // road exposed
{-0.040F,  0.035F, -0.082F, -0.147F,  0.101F, -0.110F, -0.024F},  // road outnumbered
{-0.236F, -0.087F,  0.236F,  0.750F,  0.832F,  1.193F,  1.317F},  // road home_soon
{ 0.347F, -0.154F, -1.044F, -1.497F, -1.981F, -1.621F, -1.247F},  // road trapped
{ 0.587F,  0.721F,  0.389F,  0.580F,  0.501F,  0.359F,  0.952F},  // road join
{-0.125F,  0.006F,  0.058F,  0.115F, -0.204F,  0.042F,  0.270F},  // road join_next_draw
{ 1.347F,  1.033F,  0.491F,  0.216F,  0.344F, -0.049F,  0.034F},  // road annex
{-0.090F, -0.019F,  0.453F,  0.574F,  0.194F,  0.575F,  0.241F},  // road opening
{ 0.108F,  0.354F,  0.761F,  0.886F,  0.577F,  0.881F,  0.924F},  // road opening_next_draw
{-0.006F,  0.012F,  0.038F,  0.005F, -0.039F, -0.227F, -0.223F},  // city points
{ 0.074F,  0.084F,  0.152F,  0.116F, -0.025F, -0.079F,  0.032F},  // city gain_if_filled
{ 1.012F,  0.475F,  0.691F,  0.378F,  0.300F,  0.526F,  0.395F},  // city gain_one_gap
{ 0.117F,  0.655F,  0.388F,  0.199F,  0.320F,  0.376F,  0.583F},  // city gain_two_gaps
{ 0.109F,  0.254F,  0.164F, -0.028F,  0.135F,  0.138F,  0.576F},  // city gain_more_gaps
{-0.032F,  0.035F, -0.358F,  0.121F,  0.072F,  0.228F,  0.435F},  // city gain_soon
{ 0.371F,  0.797F,  0.600F,  0.982F,  1.402F,  0.499F,  0.613F},  // city gain_next_draw
{ 0.036F,  0.677F,  0.359F,  0.597F,  1.243F,  0.360F,  0.147F},  // city gain_rival_draws_first
{-0.598F,  0.059F,  0.020F, -0.124F, -0.329F, -0.084F, -0.280F},  // city growth_one_gap
{-0.687F, -0.736F, -0.483F, -0.389F, -0.493F, -0.286F, -0.145F},  // city growth_two_gaps
{-0.301F, -0.363F, -0.435F, -0.326F, -0.197F, -0.535F,  0.011F},  // city growth_more_gaps
{ 0.053F,  0.001F, -0.037F, -0.020F, -0.001F, -0.024F, -0.040F},  // city exposed
{-0.010F, -0.006F, -0.013F,  0.061F,  0.131F,  0.012F,  0.041F},  // city outnumbered
{-0.287F,  0.258F,  0.776F,  1.202F,  2.255F,  1.882F,  1.726F},  // city home_soon
{ 0.251F, -0.053F, -0.831F, -1.584F, -1.873F, -1.151F, -0.540F},  // city trapped
{ 0.374F,  0.763F,  0.587F,  0.462F,  0.273F,  0.366F,  0.234F},  // city join
{ 0.575F,  0.189F,  0.201F,  0.162F,  0.101F,  0.202F,  0.318F},  // city join_next_draw
{ 0.312F,  0.512F,  0.376F,  0.330F,  0.176F,  0.092F,  0.172F},  // city annex
{-0.082F,  0.279F,  0.521F,  0.329F,  0.188F,  0.179F, -0.270F},  // city opening
{ 0.122F,  0.677F,  0.817F,  0.510F,  0.412F,  0.408F,  0.157F},  // city opening_next_draw
{-0.069F, -0.094F, -0.230F, -0.302F, -0.244F, -0.294F, -0.026F},  // enclosure points
{ 0.577F,  0.492F,  0.493F,  0.289F,  0.288F,  0.185F,  0.277F},  // enclosure gain_if_filled
{-0.771F, -0.734F, -0.430F, -0.436F, -0.164F, -0.241F, -0.241F},  // enclosure gain_one_gap
{ 0.138F,  0.080F,  0.063F, -0.147F, -0.201F, -0.197F, -0.378F},  // enclosure gain_two_gaps
{ 0.223F,  0.229F,  0.122F,  0.206F,  0.087F,  0.119F,  0.421F},  // enclosure gain_more_gaps
{-0.553F, -0.708F, -0.868F, -0.769F, -0.413F,  0.384F, -0.430F},  // enclosure gain_soon
{ 0.589F,  1.218F,  1.964F,  2.184F,  1.812F,  2.111F,  1.921F},  // enclosure gain_next_draw
{ 0.185F,  0.704F,  1.491F,  2.021F,  1.472F,  1.398F,  1.349F},  // enclosure gain_rival_draws_first
{ 0.432F,  0.788F,  1.604F,  1.719F,  1.181F,  0.895F,  0.455F},  // enclosure growth_one_gap
{ 0.608F,  0.544F,  0.519F,  0.677F,  0.975F,  0.720F,  0.730F},  // enclosure growth_two_gaps
{-0.312F, -0.348F, -0.479F, -0.601F, -0.678F, -1.091F, -1.282F},  // enclosure growth_more_gaps
{-0.071F,  0.028F, -0.020F,  0.042F,  0.004F,  0.027F, -0.064F},  // enclosure exposed
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure outnumbered
{-0.176F,  0.168F,  1.186F,  1.887F,  1.572F,  1.237F,  0.722F},  // enclosure home_soon
{ 0.772F,  0.696F,  0.730F,  0.484F,  0.146F,  0.598F,  1.343F},  // enclosure trapped
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join_next_draw
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure annex
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening_next_draw
{ 0.008F, -0.044F, -0.105F, -0.163F, -0.134F, -0.185F, -0.481F},  // field_points
{ 0.044F,  0.224F,  0.190F,  0.120F,  0.069F,  0.122F,  0.124F},  // field_held_cities
{ 0.017F,  0.088F,  0.140F,  0.083F,  0.008F,  0.115F,  0.115F},  // field_free_cities
{ 0.039F,  0.289F,  0.215F,  0.416F,  0.538F,  0.277F,  0.229F},  // field_cities_soon
{ 0.088F,  0.186F,  0.705F,  0.773F,  0.728F,  0.271F,  0.995F},  // field_growth
{-0.025F, -0.015F, -0.134F, -0.114F, -0.169F, -0.022F, -0.224F},  // field_exposed
{-0.003F,  0.027F,  0.072F,  0.126F,  0.130F,  0.239F, -0.041F},  // field_outnumbered
{ 0.431F,  0.495F,  0.438F,  0.170F,  0.134F, -0.030F,  0.012F},  // field_join
{ 0.104F,  0.147F,  0.054F,  0.279F,  0.248F,  0.474F,  0.312F},  // field_join_soon
{ 0.624F,  0.293F,  0.259F,  0.167F,  0.074F,  0.221F, -0.190F},  // field_join_next_draw
{ 0.208F,  0.231F,  0.270F,  0.174F,  0.121F,  0.173F,  0.047F},  // field_annex
{-0.036F,  0.065F, -0.051F,  0.044F,  0.009F, -0.400F, -0.878F},  // field_opening
{ 0.256F,  0.154F,  0.017F,  0.099F,  0.088F, -0.354F, -0.798F},  // field_opening_next_draw
{ 0.215F,  0.039F, -0.383F, -0.911F, -0.927F, -0.494F,  0.314F},  // farmers
{ 2.369F,  2.550F,  2.686F,  3.048F,  2.676F,  2.789F,  2.457F},  // first_in_hand
{ 1.138F,  1.801F,  2.811F,  3.160F,  2.707F,  1.531F,  1.119F},  // second_in_hand
{ 0.568F,  0.849F,  1.575F,  2.012F,  2.362F,  1.321F, -0.074F},  // third_in_hand
{-0.231F,  0.012F,  0.789F,  1.360F,  1.539F,  0.309F, -0.514F},  // more_in_hand
{ 0.768F,  1.406F,  2.858F,  3.815F,  3.287F,  2.465F,  2.266F},  // first_soon_in_hand
{-0.428F,  0.437F,  1.645F,  2.218F,  1.885F,  1.611F,  1.229F},  // second_soon_in_hand
{-0.117F,  0.128F,  0.635F,  1.165F,  0.910F,  0.385F, -0.013F},  // third_soon_in_hand
{ 0.172F,  0.646F,  1.221F,  2.033F,  2.211F,  1.474F,  1.356F},  // first_ever_in_hand
{-0.954F, -0.148F,  0.329F,  0.052F,  0.127F, -0.672F, -0.649F},  // second_ever_in_hand
{-0.605F, -0.383F,  0.335F,  0.383F,  0.346F,  0.332F,  0.241F},  // third_ever_in_hand
{-1.132F, -0.436F,  0.073F,  0.700F,  1.219F,  1.871F,  2.262F},  // draws_next
{-0.668F, -0.619F, -0.701F, -0.481F, -0.915F, -0.751F, -0.482F},  // draws_next_with_follower
{ 2.416F,  2.611F,  1.403F,  0.475F,  0.065F,  0.057F, -0.732F},  // extra_draw
{ 0.213F,  0.383F,  0.991F,  1.188F,  1.240F,  1.408F,  1.609F},  // big_meeple_in_hand
{ 0.327F, -0.591F, -0.070F,  0.514F,  0.868F,  0.756F,  0.144F},  // abbot_in_hand
{ 0.269F, -0.260F, -0.715F, -0.312F,  0.222F, -0.540F, -0.666F},  // builder_in_hand
{ 4.574F,  4.916F,  4.745F,  4.759F,  4.896F,  4.734F,  4.318F},  // builder_at_work
{ 0.326F,  0.320F,  0.293F, -0.022F, -0.319F, -1.026F, -1.259F},  // second_tile
{ 1.108F,  1.645F,  1.720F,  1.217F,  1.627F,  1.288F,  1.500F},  // pig_in_hand
{ 0.071F, -0.242F, -0.432F, -0.340F, -0.662F, -0.500F, -0.675F},  // goods_points
{-0.066F,  0.104F,  0.390F,  0.235F,  0.526F,  0.380F,  1.272F},  // goods_lead
{ 3.045F,  2.934F,  3.003F,  3.084F,  2.987F,  2.705F,  2.765F},  // goods_next_draw
{ 0.980F,  0.535F, -0.089F, -0.061F,  0.137F,  0.598F,  1.308F},  // fairy
{-0.276F, -0.784F, -0.168F, -0.178F, -0.099F, -0.114F, -0.171F},  // dragon_near
{-0.656F, -0.666F, -0.364F, -0.354F, -0.251F, -0.246F, -0.698F},  // dragon_walking
