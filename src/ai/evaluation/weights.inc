// Written by bastide_fit. A row for each term; columns for 0.5, 2, 5, 12, 22, 36, 78 turns left.
{ 0.012F,  0.063F,  0.055F, -0.066F, -0.117F,  0.106F, -0.421F},  // road points
{ 0.345F,  0.324F,  0.574F,  0.709F,  0.665F,  0.791F, -0.266F},  // road gain_if_filled
{ 0.626F,  0.658F,  0.505F, -0.276F, -0.194F, -0.047F,  0.460F},  // road gain_one_gap
{-0.032F, -0.071F, -0.230F, -1.151F, -0.317F, -0.070F, -0.645F},  // road gain_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road gain_more_gaps
{ 0.168F,  0.133F, -0.273F,  0.444F,  1.122F,  1.265F,  1.479F},  // road gain_soon
{ 0.015F,  0.138F,  0.102F,  0.294F, -0.261F, -1.683F, -2.163F},  // road gain_next_draw
{-0.074F, -0.037F, -0.163F, -0.170F, -0.747F, -1.857F, -2.508F},  // road gain_rival_draws_first
{-0.066F, -0.450F, -1.002F, -0.873F, -0.682F, -1.303F, -1.894F},  // road growth_one_gap
{ 0.342F,  0.123F, -0.703F, -1.276F, -1.750F, -1.028F,  0.002F},  // road growth_two_gaps
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // road growth_more_gaps
{-0.024F, -0.052F, -0.112F,  0.040F,  0.028F, -0.068F,  0.584F},  // road exposed
{ 0.030F,  0.024F,  0.054F, -0.173F,  0.188F,  0.477F, -1.308F},  // road outnumbered
{ 0.620F,  0.562F,  0.900F,  1.738F,  2.836F,  4.029F,  4.813F},  // road home_soon
{ 0.100F, -0.771F, -1.912F, -2.587F, -3.601F, -5.556F, -5.642F},  // road trapped
{ 0.846F,  0.915F,  0.638F,  0.556F,  0.640F,  0.707F,  0.973F},  // road join
{ 0.399F,  0.265F,  0.163F,  0.016F, -0.450F,  0.212F,  0.216F},  // road join_next_draw
{ 0.516F,  0.217F, -0.237F,  0.206F,  0.052F,  0.025F, -0.907F},  // road annex
{-0.018F,  0.244F,  0.405F,  0.487F,  0.323F,  0.085F, -0.187F},  // road opening
{ 0.146F,  0.568F,  0.813F,  0.895F,  0.820F,  0.576F,  0.495F},  // road opening_next_draw
{-0.002F,  0.031F,  0.075F,  0.073F, -0.031F, -0.193F, -0.144F},  // city points
{ 0.339F,  0.150F,  0.053F, -0.035F,  0.116F,  0.106F, -0.383F},  // city gain_if_filled
{ 0.189F,  0.029F,  0.207F,  0.548F,  0.601F,  0.502F,  0.489F},  // city gain_one_gap
{-0.040F,  0.023F,  0.031F,  0.426F,  0.439F,  0.359F,  0.609F},  // city gain_two_gaps
{-0.151F,  0.029F, -0.256F,  0.214F,  0.242F,  0.180F,  0.834F},  // city gain_more_gaps
{ 0.026F,  0.112F,  0.114F, -0.277F, -0.115F, -0.136F,  0.517F},  // city gain_soon
{ 0.752F,  1.079F,  0.971F,  1.021F,  0.545F,  0.287F,  0.310F},  // city gain_next_draw
{ 0.086F,  0.740F,  0.738F,  0.830F,  0.310F,  0.099F,  0.067F},  // city gain_rival_draws_first
{-0.676F,  0.073F, -0.323F, -0.610F, -1.836F, -0.836F, -0.458F},  // city growth_one_gap
{-0.822F, -0.983F, -0.888F, -1.070F, -1.629F, -1.134F, -0.501F},  // city growth_two_gaps
{-1.002F, -1.111F, -0.955F, -1.078F, -1.623F, -1.093F, -0.253F},  // city growth_more_gaps
{ 0.068F,  0.042F,  0.016F, -0.020F, -0.041F, -0.008F,  0.060F},  // city exposed
{ 0.032F,  0.005F,  0.059F, -0.001F,  0.055F,  0.044F,  0.221F},  // city outnumbered
{-0.310F,  0.174F,  1.058F,  2.658F,  4.883F,  4.021F,  4.810F},  // city home_soon
{ 0.221F, -0.523F, -1.707F, -2.763F, -4.010F, -3.629F, -4.093F},  // city trapped
{ 0.574F,  0.703F,  0.534F,  0.416F,  0.432F,  0.321F,  0.505F},  // city join
{ 0.431F,  0.155F,  0.159F,  0.080F,  0.005F,  0.227F,  0.285F},  // city join_next_draw
{ 0.678F, -0.027F,  0.052F,  0.208F,  0.030F,  0.368F,  0.314F},  // city annex
{ 0.029F,  0.250F,  0.414F,  0.524F,  0.390F, -0.138F, -0.669F},  // city opening
{ 0.077F,  0.589F,  0.737F,  0.756F,  0.607F,  0.147F, -0.405F},  // city opening_next_draw
{-0.070F, -0.181F, -0.350F, -0.423F, -0.540F, -0.719F, -0.469F},  // enclosure points
{ 0.075F,  0.142F, -0.083F, -0.027F, -0.037F,  0.255F, -0.054F},  // enclosure gain_if_filled
{-1.003F, -1.048F, -1.133F, -1.174F, -0.555F, -0.172F, -0.628F},  // enclosure gain_one_gap
{ 0.450F,  0.485F,  0.124F,  0.139F, -0.082F, -0.051F, -0.127F},  // enclosure gain_two_gaps
{ 0.075F,  0.078F,  0.004F, -0.020F, -0.294F, -0.320F, -0.049F},  // enclosure gain_more_gaps
{-0.571F, -0.544F, -0.830F, -0.534F, -0.393F,  0.143F, -0.699F},  // enclosure gain_soon
{-0.025F,  0.349F,  0.552F,  0.669F,  1.538F,  2.291F,  2.407F},  // enclosure gain_next_draw
{-0.220F,  0.057F,  0.416F,  0.579F,  1.208F,  1.633F,  1.811F},  // enclosure gain_rival_draws_first
{ 2.075F,  2.559F,  3.678F,  4.371F,  3.615F,  2.812F,  2.957F},  // enclosure growth_one_gap
{ 1.197F,  1.158F,  1.052F,  1.352F,  2.067F,  2.024F,  1.867F},  // enclosure growth_two_gaps
{ 1.731F,  1.838F,  1.968F,  2.134F,  2.504F,  2.969F,  2.766F},  // enclosure growth_more_gaps
{-0.131F, -0.041F,  0.055F, -0.028F,  0.037F,  0.001F,  0.009F},  // enclosure exposed
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure outnumbered
{ 0.998F,  1.182F,  1.697F,  2.745F,  3.056F,  2.656F,  2.128F},  // enclosure home_soon
{ 0.702F,  0.993F,  1.031F, -0.016F, -0.701F,  0.159F,  0.286F},  // enclosure trapped
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure join_next_draw
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure annex
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening
{ 0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F,  0.000F},  // enclosure opening_next_draw
{ 0.007F, -0.009F, -0.127F, -0.264F, -0.453F, -0.461F, -0.856F},  // field_points
{ 0.271F,  0.068F,  0.007F,  0.081F,  0.016F,  0.409F, -0.119F},  // field_held_cities
{-0.157F, -0.136F,  0.124F, -0.078F,  0.058F,  0.220F, -0.186F},  // field_free_cities
{ 0.600F,  0.449F,  0.362F,  0.570F,  0.484F,  0.111F,  0.558F},  // field_cities_soon
{ 0.037F,  0.304F,  0.467F,  0.789F,  1.351F,  0.855F,  1.772F},  // field_growth
{-0.042F, -0.086F, -0.113F, -0.084F, -0.141F, -0.117F, -0.355F},  // field_exposed
{ 0.013F,  0.074F,  0.128F,  0.144F,  0.059F,  0.339F,  0.166F},  // field_outnumbered
{ 0.388F,  0.493F,  0.275F,  0.267F,  0.212F,  0.079F, -0.089F},  // field_join
{ 0.047F,  0.131F,  0.243F,  0.064F,  0.142F,  0.282F, -0.082F},  // field_join_soon
{ 0.651F,  0.245F,  0.206F,  0.165F,  0.074F,  0.149F, -0.241F},  // field_join_next_draw
{ 0.368F,  0.243F,  0.240F,  0.193F,  0.075F,  0.232F, -0.265F},  // field_annex
{-0.247F, -0.188F, -0.046F,  0.011F, -0.097F, -0.438F, -0.186F},  // field_opening
{ 0.210F,  0.004F,  0.056F,  0.074F, -0.025F, -0.369F, -0.062F},  // field_opening_next_draw
{ 0.146F, -0.459F, -0.819F, -0.842F, -1.736F, -1.646F,  0.786F},  // farmers
{ 2.609F,  3.082F,  3.060F,  3.388F,  4.148F,  4.646F,  4.396F},  // first_in_hand
{ 0.596F,  1.364F,  2.533F,  3.227F,  3.483F,  2.317F,  2.640F},  // second_in_hand
{-0.183F, -0.112F,  1.142F,  2.700F,  3.282F,  1.783F,  2.287F},  // third_in_hand
{-1.066F, -0.853F,  0.178F,  1.246F,  2.431F,  2.004F,  0.986F},  // more_in_hand
{ 0.199F,  0.793F,  3.058F,  5.664F,  6.297F,  6.339F,  5.888F},  // first_soon_in_hand
{-0.258F,  0.333F,  0.894F,  2.372F,  3.056F,  3.136F,  2.680F},  // second_soon_in_hand
{-0.427F, -0.159F,  0.588F,  0.943F,  1.027F,  1.641F,  2.934F},  // third_soon_in_hand
{ 0.077F,  0.120F,  0.619F,  1.999F,  1.834F,  1.650F,  1.553F},  // first_ever_in_hand
{-0.540F,  0.192F,  0.588F,  0.940F,  1.356F,  1.524F,  1.418F},  // second_ever_in_hand
{-0.639F, -0.289F,  0.431F, -0.073F,  0.657F,  1.787F,  1.582F},  // third_ever_in_hand
{-1.273F, -0.678F, -0.334F,  0.231F,  1.066F,  1.790F,  2.754F},  // draws_next
{-0.501F, -0.738F, -1.222F, -1.297F, -1.429F, -1.485F, -0.733F},  // draws_next_with_follower
{ 2.506F,  2.984F,  2.925F,  2.702F,  1.305F,  0.369F, -1.281F},  // extra_draw
{ 0.966F,  0.931F,  0.839F,  0.477F,  2.030F,  2.457F,  2.139F},  // big_meeple_in_hand
{ 1.078F,  0.349F,  0.329F,  0.536F, -0.141F,  0.447F, -0.352F},  // abbot_in_hand
{-0.173F, -0.902F, -2.076F, -2.281F,  0.714F,  2.806F,  2.763F},  // builder_in_hand
{ 2.815F,  3.252F,  4.025F,  4.584F,  4.648F,  6.006F,  6.430F},  // builder_at_work
{-0.649F, -0.786F, -1.092F, -0.727F, -0.263F, -0.656F, -1.095F},  // second_tile
{ 1.201F,  2.135F,  2.578F,  1.670F,  0.610F, -0.154F,  1.498F},  // pig_in_hand
{-0.206F, -0.464F, -0.470F, -0.704F, -0.691F, -0.966F, -0.826F},  // goods_points
{ 0.136F,  0.360F,  0.334F,  0.538F,  0.591F,  0.948F,  0.759F},  // goods_lead
{ 1.349F,  1.613F,  2.091F,  2.509F,  2.272F,  1.518F,  1.449F},  // goods_next_draw
{ 0.498F,  0.344F, -0.175F, -0.071F,  0.090F,  0.919F,  0.619F},  // fairy
{-1.371F, -0.802F, -0.528F, -0.297F, -0.184F, -0.057F, -0.193F},  // dragon_near
{-0.512F, -0.780F, -0.436F, -0.395F, -0.354F, -0.310F, -0.312F},  // dragon_walking
